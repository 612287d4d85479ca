//! The tracefile format of LCOV, which editors and coverage services read.

use std::fmt::Write;

use super::Report;

pub(super) fn text(report: &Report) -> String {
    let mut text = String::new();
    for (path, file) in &report.0 {
        let [lines, functions, branches] = file.shares();
        _ = writeln!(text, "TN:\nSF:{}", path.replace(['\n', '\r'], " "));
        // Records refer to a function by its name, so that must be the only one in its file.
        let mut names = rustc_hash::FxHashSet::default();
        let mut counts = String::new();
        for (index, (line, name, count)) in file.functions().enumerate() {
            let own = name.filter(|&name| names.insert(name));
            let name =
                own.map_or(format!("({}_{index})", name.unwrap_or("anonymous")), str::to_owned);
            _ = writeln!(text, "FN:{line},{name}");
            _ = writeln!(counts, "FNDA:{count},{name}");
        }
        _ = write!(text, "FNF:{}\nFNH:{}\n{counts}", functions.total, functions.covered);
        for (line, count) in file.lines() {
            _ = writeln!(text, "DA:{line},{count}");
        }
        _ = writeln!(text, "LF:{}\nLH:{}", lines.total, lines.covered);
        for [line, decision, way, count] in file.branches() {
            _ = writeln!(text, "BRDA:{line},{decision},{way},{count}");
        }
        _ = writeln!(text, "BRF:{}\nBRH:{}\nend_of_record", branches.total, branches.covered);
    }
    text
}
