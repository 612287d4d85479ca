//! The layers of docs/architecture.md.

use std::path::Path;

fn sources(path: &Path, visit: &mut dyn FnMut(&Path, String)) {
    match std::fs::read_dir(path) {
        Ok(entries) => entries.for_each(|entry| sources(&entry.unwrap().path(), visit)),
        Err(_) if path.extension().is_some_and(|extension| extension == "rs") => {
            visit(path, std::fs::read_to_string(path).unwrap())
        }
        Err(_) => {}
    }
}

/// Whether a line has `crate::module`, alone or in `crate::{…}`.
fn names(line: &str, module: &str) -> bool {
    line.split("crate::").skip(1).any(|rest| {
        let mut words = rest.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
        words.next() == Some(module) || (rest.starts_with('{') && words.any(|word| word == module))
    })
}

#[test]
fn imports_point_down_the_table_of_modules() {
    let rows = include_str!("../../docs/architecture.md").lines();
    let layers: Vec<_> =
        rows.filter_map(|row| row.strip_prefix("| `")?.split('`').next()).collect();
    let (mut checked, mut upward) = (0, Vec::new());
    for (depth, layer) in layers.iter().enumerate() {
        sources(&Path::new("src").join(layer), &mut |path, text| {
            let code = || text.lines().filter(|line| !line.trim_start().starts_with("//"));
            let used = layers[..depth].iter().filter(|above| code().any(|line| names(line, above)));
            upward.extend(used.map(|above| format!("{} uses {above}", path.display())));
            checked += 1;
        });
    }
    assert!(checked > 100 && upward.is_empty(), "{checked} files: {upward:#?}");
}
