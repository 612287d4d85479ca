//! The manual says what the product does.
#![cfg(feature = "cli")]

use std::path::{Path, PathBuf};

use crate::project::{Project, run_in};

/// The language and the lines of each code block.
fn code_blocks(page: &str) -> impl Iterator<Item = (&str, &str)> {
    page.split("```").skip(1).step_by(2).filter_map(|block| block.split_once('\n'))
}

/// A block whose first line is `// PATH` is a file. In a console block, `$` starts a command, and the
/// lines after it are in its output.
#[test]
fn the_authors_first_page_can_be_followed() {
    let page = include_str!("../../docs/authors/README.md").replace('\r', "");
    let (project, mut folder, mut statuses) = (Project::new(&[]), PathBuf::new(), Vec::new());
    for (language, text) in code_blocks(&page) {
        if let Some((path, code)) = text.strip_prefix("// ").and_then(|it| it.split_once('\n')) {
            let path = folder.join(path).display().to_string();
            match path.ends_with(".test.ts") {
                true => assert_eq!(project.read(&path).replace('\r', ""), code, "init writes it"),
                false => project.write(&path, text),
            }
            continue;
        }
        assert_eq!(language, "console");
        for step in format!("\n{text}").split("\n$ ").skip(1) {
            let mut lines = step.lines();
            match &lines.next().unwrap().split(' ').collect::<Vec<_>>()[..] {
                ["cd", name] => folder.push(name),
                ["beforehand", arguments @ ..] => {
                    let ended = run_in(project.path("").join(&folder), arguments);
                    let output = ended.text.replace('\\', "/");
                    lines.for_each(|line| assert!(output.contains(line), "{line:?} in {output}"));
                    statuses.push(ended.status);
                }
                other => panic!("{other:?} cannot be run"),
            }
        }
    }
    assert_eq!(statuses, [0, 1, 0, 0]);
}

/// The anchor that GitHub gives a heading.
fn anchor(heading: &str) -> String {
    let kept = |letter: &char| letter.is_alphanumeric() || " -_".contains(*letter);
    heading.trim().to_lowercase().chars().filter(kept).collect::<String>().replace(' ', "-")
}

fn is_reachable(page: &Path, link: &str) -> bool {
    let (file, section) = link.split_once('#').unwrap_or((link, ""));
    let target = if file.is_empty() { page.into() } else { page.with_file_name(file) };
    let has_section = |text: String| {
        let headings = text.lines().filter(|line| line.starts_with('#'));
        headings.map(|line| anchor(line.trim_start_matches('#'))).any(|own| own == section)
    };
    target.exists()
        && (section.is_empty() || std::fs::read_to_string(target).is_ok_and(has_section))
}

#[test]
fn every_link_leads_somewhere() {
    let in_docs = walkdir::WalkDir::new("docs").into_iter().map(|entry| entry.unwrap().into_path());
    let pages = in_docs.chain(["README.md".into(), "CHANGELOG.md".into()]);
    let (mut checked, mut broken) = (0, Vec::new());
    for page in pages.filter(|path| path.is_file()) {
        let text = std::fs::read_to_string(&page).unwrap();
        let prose = text.split("```").step_by(2).flat_map(|prose| prose.split('`').step_by(2));
        let links = prose.flat_map(|prose| prose.split("](").skip(1));
        for link in links.filter_map(|rest| rest.split(')').next()) {
            checked += 1;
            if !link.starts_with("http") && !is_reachable(&page, link) {
                broken.push(format!("{}: {link}", page.display()));
            }
        }
    }
    assert!(checked > 100 && broken.is_empty(), "{broken:#?}");
}
