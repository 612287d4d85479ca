//! Coverage as a table, for people.

use std::fmt::{self, Display};

use super::{File, Report, Share};
use crate::cli::output::printable;

/// How many runs of lines are named for one file.
const MOST_RUNS: usize = 6;

impl Display for Share {
    /// Rounds down, so that 100% means all.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { covered, total } = self;
        let percent = (100 * covered).checked_div(*total);
        f.pad(&percent.map_or("-".to_owned(), |percent| format!("{percent}% {covered}/{total}")))
    }
}

/// The lines that never ran, such as `3, 8-12`.
fn missed(file: &File) -> String {
    let lines: Vec<_> = file.lines().into_iter().collect();
    let runs = lines.split(|&(_, count)| count > 0).filter_map(|run| match run {
        [] => None,
        [(only, _)] => Some(only.to_string()),
        [(first, _), .., (last, _)] => Some(format!("{first}-{last}")),
    });
    let mut runs: Vec<_> = runs.take(MOST_RUNS + 1).collect();
    runs.iter_mut().skip(MOST_RUNS).for_each(|more| *more = "…".to_owned());
    runs.join(", ")
}

impl Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut totals = [Share::default(); 3];
        let mut rows =
            vec![["File", "Lines", "Functions", "Branches", "Lines not run"].map(str::to_owned)];
        let row = |name: &str, shares: [Share; 3], missed| {
            let [lines, functions, branches] = shares.map(|share| share.to_string());
            [printable(name), lines, functions, branches, missed]
        };
        for (path, file) in &self.0 {
            let shares = file.shares();
            totals = std::array::from_fn(|index| totals[index].plus(shares[index]));
            rows.push(row(path, shares, missed(file)));
        }
        rows.push(row("All files", totals, String::new()));
        let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max();
        let [a, b, c, d] = std::array::from_fn(|column| width(column).unwrap_or(0));
        for [name, lines, functions, branches, missed] in &rows {
            let line = format!("{name:a$}  {lines:>b$}  {functions:>c$}  {branches:>d$}  {missed}");
            writeln!(f, "{}", line.trim_end())?;
        }
        Ok(())
    }
}
