//! Inserts text into code without moving a line, and maps columns back.

/// The offset at which each line starts.
pub(super) fn line_starts(code: &str) -> Vec<u32> {
    let later = code.match_indices('\n').map(|(at, _)| at as u32 + 1);
    std::iter::once(0).chain(later).collect()
}

/// The line and the column of an offset, from 1.
pub(super) fn position(line_starts: &[u32], offset: u32) -> (u32, u32) {
    let line = line_starts.partition_point(|&start| start <= offset);
    (line as u32, offset - line_starts[line - 1] + 1)
}

/// Pieces of text with no line breaks. Those at one offset keep their order.
#[derive(Default)]
pub(super) struct Edits(Vec<(u32, String)>);

impl Edits {
    pub fn insert(&mut self, offset: u32, text: impl Into<String>) {
        self.0.push((offset, text.into()));
    }

    pub fn apply(mut self, code: &str) -> (String, Shifts) {
        self.0.sort_by_key(|&(offset, _)| offset);
        let starts = line_starts(code);
        let mut shifts = Shifts { lines: starts.len() as u32, inserted: Vec::new() };
        let (mut edited, mut copied) = (String::with_capacity(code.len() * 2), 0);
        for (offset, text) in self.0 {
            edited.push_str(&code[copied..offset as usize]);
            edited.push_str(&text);
            copied = offset as usize;
            let (line, column) = position(&starts, offset);
            shifts.inserted.push(Insertion { line, column, length: text.len() as u32 });
        }
        edited.push_str(&code[copied..]);
        (edited, shifts)
    }
}

struct Insertion {
    line: u32,
    column: u32,
    length: u32,
}

/// Where text was inserted, in order.
pub(super) struct Shifts {
    lines: u32,
    inserted: Vec<Insertion>,
}

impl Shifts {
    /// `None` past the last line of the code as it was.
    pub fn original_column(&self, line: u32, mut column: u32) -> Option<u32> {
        let first = self.inserted.partition_point(|it| it.line < line);
        for insertion in self.inserted[first..].iter().take_while(|it| it.line == line) {
            if column <= insertion.column {
                break;
            }
            column = column.saturating_sub(insertion.length).max(insertion.column);
        }
        (line <= self.lines).then_some(column)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: proptest::test_runner::RngSeed::Fixed(0),
            ..ProptestConfig::default()
        })]

        #[test]
        fn every_letter_is_mapped_back(
            code in "[a\n]{1,30}",
            inserted in prop::collection::vec((0..=30u32, "-{1,4}"), 0..10),
        ) {
            let mut edits = Edits::default();
            for (offset, text) in inserted {
                edits.insert(offset.min(code.len() as u32), text);
            }
            let (edited, shifts) = edits.apply(&code);
            let letters = |text: &str| -> Vec<_> {
                let starts = line_starts(text);
                text.match_indices('a').map(|(at, _)| position(&starts, at as u32)).collect()
            };
            let back = |(line, column)| (line, shifts.original_column(line, column).unwrap());
            prop_assert_eq!(letters(&edited).into_iter().map(back).collect::<Vec<_>>(), letters(&code));
        }
    }
}
