//! The head that every page has.

use crate::base::words::Lang;
use crate::figure::export::markup::xml;

pub fn document(lang: Lang, head: &str, title: &str, style: &str, body: &str) -> String {
    format!(
        "<!DOCTYPE html>\n<html lang=\"{}\">\n<head>\n<meta charset=\"utf-8\">\n{head}\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <link rel=\"icon\" href=\"data:,\">\n<title>{}</title>\n<style>\n{}{style}</style>\n</head>\n\
         <body>\n{body}</body>\n</html>\n",
        lang.tag(),
        xml(title),
        include_str!("common.css"),
    )
}
