//! `// beforehand-ignore: reason`, which accepts the findings on the next line.

use oxc::allocator::Allocator;

use super::findings::{Finding, Weight};
use crate::pack::transpile;
use crate::{Error, ErrorKind, Location, Pack};

const MARK: &str = "beforehand-ignore";

/// Takes the accepted findings away and counts them. A comment that does nothing becomes a warning.
pub(super) fn apply(packs: &[Pack], findings: &mut Vec<Finding>) -> usize {
    let (mut accepted, mut idle) = (0, Vec::new());
    let mut seen = rustc_hash::FxHashSet::default();
    for module in packs.iter().flat_map(Pack::reachable) {
        let text = &module.text;
        if !text.source.contains(MARK) || !seen.insert(text.name.clone()) {
            continue;
        }
        let allocator = Allocator::default();
        for comment in &transpile::parse(&allocator, text).program.comments {
            let written = comment.content_span().source_text(&text.source).trim();
            let Some(rest) = written.strip_prefix(MARK) else { continue };
            let has_reason = rest.strip_prefix(':').is_some_and(|it| !it.trim().is_empty());
            let next = text.location(comment.span.end).line + 1;
            let is_there = |at: &Location| at.file == text.name && at.line == next;
            let count = if has_reason { accept(findings, is_there) } else { 0 };
            accepted += count;
            let message = match (has_reason, count) {
                (false, _) => {
                    format!("this comment needs a reason: write `// {MARK}: why it is fine`")
                }
                (true, 0) => format!("this `{MARK}` is unused: nothing was found on the next line"),
                _ => continue,
            };
            let warning = text.place(Error::new(ErrorKind::Input, message), comment.span.start);
            idle.push(Finding { by_reading: true, ..Finding::new(warning, Weight::Warning) });
        }
    }
    findings.extend(idle);
    findings.sort_by_key(|finding| finding.weight);
    accepted
}

fn accept(findings: &mut Vec<Finding>, is_there: impl Fn(&Location) -> bool) -> usize {
    let mut count = 0;
    findings.retain_mut(|finding| {
        count += finding.elsewhere.extract_if(.., |at| is_there(at)).count();
        if !finding.error.location().is_some_and(&is_there) {
            return true;
        }
        count += 1;
        // The other places of a habit are still to be reported.
        let Some(next) = finding.elsewhere.pop() else { return false };
        finding.error = finding.error.clone().at(next, None).called_from(Vec::new());
        finding.steps = None;
        true
    });
    count
}
