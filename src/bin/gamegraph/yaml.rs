//! Writes a report's data as YAML that every reader takes for the same values as its JSON.

use serde::ser::{Serialize, SerializeMap, Serializer};
use serde_json::Value;
use serde_yaml::value::{Tag, TaggedValue};

/// The words that YAML 1.1 takes for booleans and for keys of its own.
const RESERVED: [&str; 8] = ["y", "n", "yes", "no", "on", "off", "<<", "="];

/// One document. It starts with `---`, so that several can follow one another.
pub fn document(value: &Value) -> String {
    format!("---\n{}", serde_yaml::to_string(&Data(value)).expect("every JSON value is a YAML value"))
}

struct Data<'a>(&'a Value);

impl Serialize for Data<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 {
            Value::String(own) => text(own).serialize(serializer),
            Value::Array(items) => serializer.collect_seq(items.iter().map(Data)),
            Value::Object(fields) => {
                // With no length, as serde_yaml takes a map of one tagged key for a tag.
                let mut map = serializer.serialize_map(None)?;
                fields.iter().try_for_each(|(key, value)| map.serialize_entry(&text(key), &Data(value)))?;
                map.end()
            }
            other => other.serialize(serializer),
        }
    }
}

/// serde_yaml quotes only what YAML 1.2 would misread. What 1.1 would, such as `no` and `1:2`, gets the tag of text.
fn text(text: &str) -> serde_yaml::Value {
    let is_numeral =
        |c: char| c.is_ascii_hexdigit() || "_:.+-xtTZ".contains(c) || (c == ' ' && text.contains(':'));
    let is_number_or_date = text.starts_with(|c: char| !c.is_alphabetic()) && text.chars().all(is_numeral);
    let is_misread = RESERVED.iter().any(|word| word.eq_ignore_ascii_case(text))
        || (is_number_or_date && text.contains(char::is_numeric) && text.parse::<f64>().is_err());
    match is_misread {
        true => serde_yaml::Value::Tagged(TaggedValue { tag: Tag::new("!!str"), value: text.into() }.into()),
        false => text.into(),
    }
}
