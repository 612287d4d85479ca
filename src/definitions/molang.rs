//! The part of Molang that picks permutations and sets properties: literals, operators, and the
//! queries that read a block state or an entity property.

use std::iter::Peekable;

use crate::host::{Name, Property};
use crate::limits::MAX_MOLANG_TOKENS;

/// The binary operators, loosest first.
const LEVELS: [&[&str]; 6] =
    [&["||"], &["&&"], &["==", "!="], &["<", "<=", ">", ">="], &["+", "-"], &["*", "/"]];
const QUERIES: [&str; 4] = ["block_state", "block_property", "property", "actor_property"];

#[derive(Debug)]
pub(crate) enum Molang {
    Literal(Property),
    Read(Name),
    Binary(&'static str, Box<[Molang; 2]>),
    /// A condition, and the values if it holds and if not.
    Choice(Box<[Molang; 3]>),
}

type Tokens<'a> = Peekable<std::vec::IntoIter<&'a str>>;

impl Molang {
    /// `None` if the text is not within this part of the language.
    pub fn parse(text: &str) -> Option<Self> {
        let mut tokens = tokenize(text)?.into_iter().peekable();
        let parsed = choice(&mut tokens)?;
        tokens.next().is_none().then_some(parsed)
    }

    /// As in the game, what `read` does not know is 0.
    pub fn evaluate(&self, read: &dyn Fn(&str) -> Option<Property>) -> Property {
        match self {
            Self::Literal(value) => value.clone(),
            Self::Read(name) => read(name).unwrap_or(Property::Number(0.0)),
            Self::Choice(parts) => parts[if parts[0].holds(read) { 1 } else { 2 }].evaluate(read),
            Self::Binary(operator, sides) => {
                apply(operator, &sides[0].evaluate(read), &sides[1].evaluate(read))
            }
        }
    }

    pub fn holds(&self, read: &dyn Fn(&str) -> Option<Property>) -> bool {
        number(&self.evaluate(read)) != 0.0
    }
}

pub(crate) fn number(value: &Property) -> f64 {
    match *value {
        Property::Bool(flag) => flag.into(),
        Property::Number(number) => number,
        _ => 0.0,
    }
}

/// All of Molang's numbers are 32-bit floats.
fn apply(operator: &str, left: &Property, right: &Property) -> Property {
    let (a, b) = (number(left) as f32, number(right) as f32);
    let is_text = |value: &Property| matches!(value, Property::Text(_));
    let equal = if is_text(left) || is_text(right) { left == right } else { a == b };
    let result: f32 = match operator {
        "||" => (a != 0.0 || b != 0.0).into(),
        "&&" => (a != 0.0 && b != 0.0).into(),
        "==" => equal.into(),
        "!=" => (!equal).into(),
        "<" => (a < b).into(),
        "<=" => (a <= b).into(),
        ">" => (a > b).into(),
        ">=" => (a >= b).into(),
        "+" => a + b,
        "-" => a - b,
        "*" => a * b,
        _ if b == 0.0 => 0.0,
        _ => a / b,
    };
    Property::Number(result.into())
}

fn tokenize(text: &str) -> Option<Vec<&str>> {
    let in_word = |letter: char| letter.is_ascii_alphanumeric() || matches!(letter, '_' | '.');
    let (mut tokens, mut rest) = (Vec::new(), text.trim_start());
    while let Some(first) = rest.chars().next() {
        let length = match first {
            '\'' => rest[1..].find('\'')? + 2,
            _ if in_word(first) => rest.find(|letter| !in_word(letter)).unwrap_or(rest.len()),
            _ if matches!(rest.get(..2), Some("||" | "&&" | "==" | "!=" | "<=" | ">=")) => 2,
            _ => first.len_utf8(),
        };
        tokens.push(&rest[..length]);
        rest = rest[length..].trim_start();
    }
    (tokens.len() <= MAX_MOLANG_TOKENS).then_some(tokens)
}

fn choice(tokens: &mut Tokens<'_>) -> Option<Molang> {
    let condition = binary(tokens, 0)?;
    if tokens.next_if_eq(&"?").is_none() {
        return Some(condition);
    }
    let then = choice(tokens)?;
    let otherwise = if tokens.next_if_eq(&":").is_some() { choice(tokens)? } else { zero() };
    Some(Molang::Choice(Box::new([condition, then, otherwise])))
}

/// An expression whose operators are of the level `loosest` or tighter.
fn binary(tokens: &mut Tokens<'_>, loosest: usize) -> Option<Molang> {
    let mut left = operand(tokens)?;
    while let Some((level, operator)) = tokens.peek().and_then(|token| {
        let mut levels = LEVELS.iter().enumerate().skip(loosest);
        levels.find_map(|(level, known)| Some((level, *known.iter().find(|own| *own == token)?)))
    }) {
        tokens.next();
        left = Molang::Binary(operator, Box::new([left, binary(tokens, level + 1)?]));
    }
    Some(left)
}

fn operand(tokens: &mut Tokens<'_>) -> Option<Molang> {
    let token = tokens.next()?;
    if let Some(text) = quoted(token) {
        return Some(Molang::Literal(Property::Text(text)));
    }
    Some(match token.to_ascii_lowercase().as_str() {
        "(" => choice(tokens).filter(|_| tokens.next() == Some(")"))?,
        "!" => Molang::Binary("==", Box::new([zero(), operand(tokens)?])),
        "-" => Molang::Binary("-", Box::new([zero(), operand(tokens)?])),
        "true" => Molang::Literal(Property::Bool(true)),
        "false" => Molang::Literal(Property::Bool(false)),
        word => match word.split_once('.') {
            Some(("q" | "query", query)) if QUERIES.contains(&query) => {
                tokens.next_if_eq(&"(")?;
                Molang::Read(quoted(tokens.next()?).filter(|_| tokens.next() == Some(")"))?)
            }
            _ => {
                let number = word.trim_end_matches('f').parse::<f32>().ok();
                Molang::Literal(Property::Number(number.filter(|read| read.is_finite())?.into()))
            }
        },
    })
}

fn quoted(token: &str) -> Option<Name> {
    token.strip_prefix('\'')?.strip_suffix('\'').map(Name::new)
}

fn zero() -> Molang {
    Molang::Literal(Property::Number(0.0))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn value(text: &str) -> Option<f64> {
        let read = |name: &str| match name {
            "a:age" => Some(Property::Number(3.0)),
            _ => Some(Property::Text("north".into())),
        };
        Molang::parse(text).map(|parsed| number(&parsed.evaluate(&read)))
    }

    #[test]
    fn operators_bind_as_in_the_game() {
        assert_eq!(value("1 + 2 * 3 - -4 / 2"), Some(9.0));
        assert_eq!(value("10 - 3 - 2"), Some(5.0));
        assert_eq!(value("1 || 0 && 0"), Some(1.0));
        assert_eq!(value("!(Query.block_state('a:age') >= 3) ? 7 : 8"), Some(8.0));
        assert_eq!(value("q.block_state('a:way') == 'north' && 'a' != 'b'"), Some(1.0));
    }

    #[test]
    fn numbers_are_32_bit_floats() {
        assert_eq!(value("0.1 + 0.2 == 0.3"), Some(1.0));
        assert_eq!(value("16777216 + 1"), Some(16_777_216.0));
    }

    #[test]
    fn the_rest_of_the_language_is_refused() {
        for text in ["", "math.random(0, 1)", "1 +", "(1", "'open", "v.x = 1;", &"(".repeat(9_999)]
        {
            assert_eq!(value(text), None, "{text}");
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn brackets_change_nothing(text in "([0-9é'!()?:+*/<=-]|&&|q.property\\('a:age'\\)){1,7}") {
            if let Some(plain) = value(&text) {
                prop_assert_eq!(value(&format!("({text})")), Some(plain));
            }
        }
    }
}
