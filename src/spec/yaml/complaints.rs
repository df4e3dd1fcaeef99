//! The parser's commonest complaints, word for word, so that they can be said in any language.

use crate::base::words::Phrase;
use crate::phrase;

pub static COMPLAINTS: [Phrase; 28] = [
    phrase!("block sequence entries are not allowed in this context"),
    phrase!("comment intercepting the multiline text"),
    phrase!("comments must be separated from other tokens by whitespace"),
    phrase!("did not find expected <document start>"),
    phrase!("expected whitespace"),
    phrase!("illegal placement of ':' indicator"),
    phrase!("invalid content after document end marker"),
    phrase!("invalid indentation"),
    phrase!("invalid indentation in flow construct"),
    phrase!("invalid trailing content after double-quoted scalar"),
    phrase!("mapping keys are not allowed in this context"),
    phrase!("mapping values are not allowed in this context"),
    phrase!("misplaced bracket"),
    phrase!("plain scalar cannot start with '-' followed by ,[]{}"),
    phrase!("simple key expect ':'"),
    phrase!("simple key expected"),
    phrase!("tabs disallowed in this context"),
    phrase!("unexpected end of plain scalar"),
    phrase!("while parsing a block collection, did not find expected '-' indicator"),
    phrase!("while parsing a block mapping, did not find expected key"),
    phrase!("while parsing a flow mapping, did not find expected ',' or '}'"),
    phrase!("while parsing a flow sequence, expected ',' or ']'"),
    phrase!("while parsing a node, did not find expected node content"),
    phrase!("while parsing node, found unknown anchor"),
    phrase!("while scanning a block scalar, did not find expected comment or line break"),
    phrase!("while scanning a plain scalar, found a tab"),
    phrase!("while scanning an anchor or alias, did not find expected alphabetic or numeric character"),
    phrase!("wrongly indented line in block scalar"),
];
