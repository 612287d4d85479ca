//! Messages as tests read them.

use crate::host::Datum;

/// Flattens a raw message. What only a client could fill in keeps its arguments: `key(a, b)`.
pub(super) fn flatten(message: &Datum) -> String {
    let record = match message {
        Datum::List(parts) => return parts.iter().map(flatten).collect(),
        Datum::Record(record) => record,
        other => return other.plain_text(),
    };
    let part = |key| record.get(key).map(flatten).unwrap_or_default();
    let mut text = part("text") + &part("translate");
    let arguments = record.get("with").map(|with| with.field("rawtext").unwrap_or(with));
    if let Some(Datum::List(arguments)) = arguments
        && !arguments.is_empty()
    {
        text += &format!("({})", arguments.iter().map(flatten).collect::<Vec<_>>().join(", "));
    }
    if let Some(score @ Datum::Record(_)) = record.get("score") {
        let part = |key| score.field(key).map(flatten).unwrap_or_default();
        text += &format!("score({}, {})", part("name"), part("objective"));
    }
    text + &part("selector") + &part("rawtext")
}
