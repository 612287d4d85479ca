//! Reads the little-endian NBT of structure files, in time and memory that follow the file's size.

use crate::limits::MAX_NBT_NESTING;

/// A value. Lists and compounds keep their bytes, checked once and read again when they are walked.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Tag<'a> {
    /// What a missing field reads as.
    Nothing,
    Number(f64),
    Text(&'a [u8]),
    /// A list, or an array of numbers.
    List {
        kind: u8,
        length: usize,
        bytes: &'a [u8],
    },
    Compound(&'a [u8]),
}

const END: u8 = 0;
const COMPOUND: u8 = 10;

/// The compound that a file holds; `None` if it is malformed or nested too deeply.
pub(crate) fn parse(file: &[u8]) -> Option<Tag<'_>> {
    let (_, root) = NbtReader(file.starts_with(&[COMPOUND]).then_some(file)?).field(0)??;
    Some(root)
}

impl<'a> Tag<'a> {
    pub fn number(self) -> Option<f64> {
        if let Self::Number(number) = self { Some(number) } else { None }
    }

    pub fn text(self) -> Option<&'a str> {
        if let Self::Text(bytes) = self { str::from_utf8(bytes).ok() } else { None }
    }

    /// The items of a list.
    pub fn items(self) -> impl Iterator<Item = Self> {
        let (kind, length, mut reader) = match self {
            Self::List { kind, length, bytes } => (kind, length, NbtReader(bytes)),
            _ => (END, 0, NbtReader(&[])),
        };
        (0..length).map_while(move |_| reader.tag(kind, 0))
    }

    /// The fields of a compound.
    pub fn fields(self) -> impl Iterator<Item = (&'a str, Self)> {
        let mut reader = NbtReader(if let Self::Compound(bytes) = self { bytes } else { &[] });
        std::iter::from_fn(move || reader.field(0)?)
            .filter_map(|(name, tag)| Some((name.text()?, tag)))
    }

    /// One field of a compound.
    pub fn get(self, name: &str) -> Self {
        self.fields().find(|(own, _)| *own == name).map_or(Self::Nothing, |(_, tag)| tag)
    }
}

struct NbtReader<'a>(&'a [u8]);

impl<'a> NbtReader<'a> {
    fn take<const N: usize>(&mut self) -> Option<[u8; N]> {
        self.0.split_off(..N)?.try_into().ok()
    }

    fn length(&mut self) -> Option<usize> {
        i32::from_le_bytes(self.take()?).try_into().ok()
    }

    fn text(&mut self) -> Option<Tag<'a>> {
        let length = u16::from_le_bytes(self.take()?);
        self.0.split_off(..usize::from(length)).map(Tag::Text)
    }

    /// An array of numbers of one kind, each `width` bytes long.
    fn array(&mut self, kind: u8, width: usize) -> Option<Tag<'a>> {
        let length = self.length()?;
        Some(Tag::List { kind, length, bytes: self.0.split_off(..length.checked_mul(width)?)? })
    }

    /// The next name and value of a compound, or `Some(None)` at its end.
    fn field(&mut self, depth: u32) -> Option<Option<(Tag<'a>, Tag<'a>)>> {
        Some(match self.take()? {
            [END] => None,
            [kind] => Some((self.text()?, self.tag(kind, depth)?)),
        })
    }

    fn tag(&mut self, kind: u8, depth: u32) -> Option<Tag<'a>> {
        let number = match kind {
            _ if depth > MAX_NBT_NESTING => return None,
            1 => i8::from_le_bytes(self.take()?).into(),
            2 => i16::from_le_bytes(self.take()?).into(),
            3 => i32::from_le_bytes(self.take()?).into(),
            4 => i64::from_le_bytes(self.take()?) as f64,
            5 => f32::from_le_bytes(self.take()?).into(),
            6 => f64::from_le_bytes(self.take()?),
            7 => return self.array(1, 1),
            8 => return self.text(),
            9 => {
                let ([kind], length, bytes) = (self.take()?, self.length()?, self.0);
                (0..length).try_for_each(|_| self.tag(kind, depth + 1).map(drop))?;
                return Some(Tag::List { kind, length, bytes });
            }
            COMPOUND => {
                let bytes = self.0;
                while self.field(depth + 1)?.is_some() {}
                return Some(Tag::Compound(bytes));
            }
            11 => return self.array(3, 4),
            12 => return self.array(4, 8),
            _ => return None,
        };
        Some(Tag::Number(number))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    use super::*;

    /// `{ a: [1, 2], b: { c: "d" } }`.
    const FILE: &[u8] =
        b"\x0a\0\0\x09\x01\0a\x02\x02\0\0\0\x01\0\x02\0\x0a\x01\0b\x08\x01\0c\x01\0d\0\0";

    /// Visits every value, and counts them.
    fn count(tag: Tag<'_>) -> usize {
        1 + tag.items().chain(tag.fields().map(|(_, tag)| tag)).map(count).sum::<usize>()
    }

    #[test]
    fn a_whole_file_is_read_and_any_less_is_refused() {
        let root = parse(FILE).unwrap();
        assert_eq!(root.get("a").items().collect::<Vec<_>>(), [Tag::Number(1.0), Tag::Number(2.0)]);
        assert_eq!(root.get("b").get("c").text(), Some("d"));
        assert!((0..FILE.len()).all(|length| parse(&FILE[..length]).is_none()));
    }

    #[test]
    fn nesting_is_limited() {
        let nested = |depth| [[COMPOUND, 0, 0].repeat(depth), vec![END; depth]].concat();
        assert!(parse(&nested(MAX_NBT_NESTING as usize)).is_some());
        assert!(parse(&nested(1 << 20)).is_none());
    }

    proptest! {
        #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

        #[test]
        fn a_damaged_file_never_yields_more_values_than_bytes(at in 0..FILE.len(), byte in 0..13u8) {
            let mut file = FILE.to_vec();
            file[at] = byte;
            prop_assert!(parse(&file).map_or(0, count) <= file.len());
        }
    }
}
