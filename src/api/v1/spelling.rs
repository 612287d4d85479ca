//! The enum values that 1.x writes in another way.

/// The enum, the value in 1.x, and the value in 2.x.
const RESPELT: [(&str, &str, &str); 4] = [
    ("GameMode", "adventure", "Adventure"),
    ("GameMode", "creative", "Creative"),
    ("GameMode", "spectator", "Spectator"),
    ("GameMode", "survival", "Survival"),
];

/// How a 1.x script sees a value of an enum.
pub(in crate::api) fn to_v1<'a>(enumeration: &str, value: &'a str) -> &'a str {
    RESPELT.iter().find(|row| (row.0, row.2) == (enumeration, value)).map_or(value, |row| row.1)
}

/// The value that a 1.x script means; `None` for a spelling that only 2.x has.
pub(in crate::api) fn from_v1<'a>(enumeration: &str, written: &'a str) -> Option<&'a str> {
    // 1.x has both names for this cause, and reports the newer one.
    if (enumeration, written) == ("EntityDamageCause", "suicide") {
        return Some("selfDestruct");
    }
    match RESPELT.iter().find(|row| (row.0, row.1) == (enumeration, written)) {
        Some(row) => Some(row.2),
        None => (to_v1(enumeration, written) == written).then_some(written),
    }
}
