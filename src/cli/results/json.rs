//! Results as JSON lines.

use miette::Severity;
use serde_json::{Value as Json, json};

use super::{Status, Suite, Totals};
use crate::Error;
use crate::cli::output::{print, problem_json};

pub(super) fn suite(suite: &Suite) {
    let problems = |severity, problems: &[Error]| -> Json {
        problems.iter().map(|problem| problem_json(severity, problem)).collect()
    };
    for case in &suite.cases {
        let status = match case.status() {
            Status::Passed => "passed",
            Status::Failed => "failed",
            Status::Skipped => "skipped",
        };
        let mut line = json!({
            "kind": "test",
            "file": suite.name,
            "name": case.name,
            "status": status,
            "seconds": case.duration.as_secs_f64(),
            "errors": problems(Severity::Error, &case.errors),
            "warnings": problems(Severity::Warning, &case.warnings),
            "console": case.console,
        });
        case.properties.iter().for_each(|(key, value)| line[key] = json!(value));
        print(&line.to_string());
    }
}

pub(super) fn summary(suites: &[Suite], Totals { passed, failed, skipped, duration }: Totals) {
    let seconds = duration.as_secs_f64();
    let line = json!({ "kind": "summary", "passed": passed, "failed": failed, "skipped": skipped, "seconds": seconds, "packs": super::loaded(suites) });
    print(&line.to_string());
}
