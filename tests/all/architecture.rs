//! The layers of docs/reference/architecture.md.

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
    let rows = include_str!("../../docs/reference/architecture.md").lines();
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

/// The lines of code under a folder of `src/api` for which `is_wrong` holds, each with its file.
fn offending_lines(folder: &str, is_wrong: impl Fn(&str) -> bool) -> Vec<String> {
    let (mut files, mut found) = (0, Vec::new());
    sources(&Path::new("src/api").join(folder), &mut |path, text| {
        let code = text.lines().filter(|line| !line.trim_start().starts_with("//"));
        let wrong = code.filter(|line| is_wrong(line));
        found.extend(wrong.map(|line| format!("{}: {line}", path.display())));
        files += 1;
    });
    assert!(files > 0, "src/api/{folder} has moved");
    found
}

#[test]
fn members_and_events_use_the_binding_and_the_runtime_and_not_the_reverse() {
    let above_the_core = &["events", "members", "v1", "game_api"][..];
    let layers = [
        ("binding", above_the_core),
        ("runtime", above_the_core),
        ("events", &above_the_core[1..]),
    ];
    for (folder, above) in layers {
        let imports = |line: &str, module: &str| {
            [format!("api::{module}"), format!("super::{module}"), format!("{module}::")]
                .iter()
                .any(|path| line.contains(path))
        };
        let upward = offending_lines(folder, |line| above.iter().any(|it| imports(line, it)));
        assert!(upward.is_empty(), "{upward:#?}");
    }
}

/// The setters of `WorldMut`, and its accessors of parts that have setters.
fn ways_to_write() -> Vec<String> {
    let (_, traits) = include_str!("../../src/host/world.rs").split_once("trait WorldMut").unwrap();
    let methods = traits.lines().filter(|line| line.contains("(&mut self"));
    let names = methods.filter_map(|line| line.split_once("fn ")?.1.split('(').next());
    // These show something, roll dice, hand over a command or mark a savepoint; none is state.
    let harmless = ["show", "forms", "random", "commands", "savepoints", "as_any_mut"];
    names.filter(|name| !harmless.contains(name)).map(|name| format!(".{name}(")).collect()
}

#[test]
fn only_operations_call_a_hosts_setters() {
    let ways = ways_to_write();
    assert!(ways.contains(&".blocks_mut(".to_owned()) && ways.contains(&".set_health(".to_owned()));
    let mut found = Vec::new();
    sources(Path::new("src"), &mut |path, text| {
        // The conformance runner stands in for a server's own code there.
        if ["src/ops", "src/host", "src/sim", "src/conformance/host.rs"]
            .iter()
            .any(|folder| path.starts_with(folder))
        {
            return;
        }
        let code = text.lines().filter(|line| !line.trim_start().starts_with("//"));
        let code: String = code.flat_map(str::split_whitespace).collect();
        for (at, way) in ways.iter().flat_map(|way| code.match_indices(way.as_str())) {
            // Some operations have the name of the setter that they call.
            if !["ops", "ops()", "ops()?", "call"].iter().any(|it| code[..at].ends_with(it)) {
                found.push(format!("{} calls {way})", path.display()));
            }
        }
    });
    assert!(found.is_empty(), "{found:#?}");
}
