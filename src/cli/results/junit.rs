//! Results as JUnit XML.

use std::fmt::Write;

use miette::Severity;

use super::{Case, Suite, Totals};
use crate::Error;
use crate::cli::output::{printable, render};

pub(super) fn document(suites: &[Suite], totals: Totals) -> String {
    let mut xml = String::from("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    _ = writeln!(xml, "<testsuites name=\"beforehand\" {}>", counts(totals));
    for suite in suites {
        let name = attribute(&suite.name);
        _ = writeln!(xml, "  <testsuite name=\"{name}\" {}>", counts(Totals::of([suite])));
        suite.cases.iter().for_each(|case| write_case(&mut xml, &name, case));
        xml.push_str("  </testsuite>\n");
    }
    xml + "</testsuites>"
}

fn counts(Totals { passed, failed, skipped, duration }: Totals) -> String {
    let (tests, time) = (passed + failed + skipped, duration.as_secs_f64());
    format!(
        r#"tests="{tests}" failures="{failed}" errors="0" skipped="{skipped}" time="{time:.6}""#
    )
}

fn write_case(xml: &mut String, suite: &str, case: &Case) {
    let rendered = |severity, problems: &[Error]| -> String {
        problems.iter().map(|problem| render(severity, problem, false)).collect()
    };
    let (name, time) = (attribute(&case.name), case.duration.as_secs_f64());
    _ = writeln!(xml, r#"    <testcase classname="{suite}" name="{name}" time="{time:.6}">"#);
    if !case.properties.is_empty() {
        xml.push_str("      <properties>\n");
        for (name, value) in &case.properties {
            _ = writeln!(xml, r#"        <property name="{name}" value="{}"/>"#, attribute(value));
        }
        xml.push_str("      </properties>\n");
    }
    if let Some(first) = case.errors.first() {
        let message = attribute(first.message().lines().next().unwrap_or_default());
        let details = text(&rendered(Severity::Error, &case.errors));
        _ = writeln!(xml, r#"      <failure message="{message}">{details}</failure>"#);
    } else if case.is_skipped {
        xml.push_str("      <skipped/>\n");
    }
    let warnings = rendered(Severity::Warning, &case.warnings);
    for (element, content) in [("system-out", case.console.join("\n")), ("system-err", warnings)] {
        if !content.is_empty() {
            _ = writeln!(xml, "      <{element}>{}</{element}>", text(&content));
        }
    }
    xml.push_str("    </testcase>\n");
}

/// XML has no way to write most controls, U+FFFE or U+FFFF.
fn text(raw: &str) -> String {
    let allowed = printable(raw).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}");
    allowed.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

fn attribute(raw: &str) -> String {
    text(raw).replace('"', "&quot;").replace('\n', "&#10;")
}
