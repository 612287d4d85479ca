//! Prints the result of a check.

use std::io;

use miette::Severity;
use serde_json::json;

use super::callbacks::Callbacks;
use super::findings::{Finding, Weight};
use super::play::sentences;
use crate::cli::annotations;
use crate::cli::loaded::Loaded;
use crate::cli::output::{Format, print, printable, problem_json, render, wants_colour};

/// The most sentences of one finding that are shown as text. Its test has them all.
const MOST_SENTENCES: usize = 12;

pub(super) struct Report {
    pub findings: Vec<Finding>,
    pub ignored: usize,
    pub callbacks: Callbacks,
    pub steps: usize,
    pub packs: Vec<Loaded>,
}

pub(super) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Indented, so that a script's line break cannot pass for a line of ours.
fn print_text(line: &str) {
    print(&printable(line).replace('\n', "\n    "));
}

impl Report {
    pub fn count(&self, weight: Weight) -> usize {
        let missed = if weight == Weight::NotChecked { self.callbacks.missed_count() } else { 0 };
        missed + self.findings.iter().filter(|found| found.weight == weight).count()
    }

    pub fn print(&self, format: Format) {
        let [problems, warnings, unchecked] =
            [Weight::Problem, Weight::Warning, Weight::NotChecked].map(|it| self.count(it));
        let Self { findings, ignored, callbacks, steps, packs } = self;
        if format == Format::Json {
            findings.iter().for_each(Finding::print_json);
            callbacks.missed_json().for_each(|line| print(&line.to_string()));
            let summary = json!({
                "kind": "summary", "problems": problems, "warnings": warnings, "unchecked": unchecked,
                "ignored": ignored, "steps": steps, "callbacks": callbacks.summary_json(), "packs": packs,
            });
            return print(&summary.to_string());
        }
        findings.iter().for_each(Finding::print_text);
        callbacks.missed_lines().for_each(|line| print_text(&line));
        packs.iter().for_each(|pack| print(&pack.to_string()));
        print(&format!("played {}, and ran {}", counted(*steps, "step"), callbacks.summary()));
        let ignored = if *ignored > 0 { format!(", {ignored} ignored") } else { String::new() };
        let (problems, warnings) = (counted(problems, "problem"), counted(warnings, "warning"));
        print(&format!("{problems}, {warnings}, {unchecked} not checked{ignored}"));
    }
}

impl Finding {
    fn severity(&self) -> Severity {
        if self.weight == Weight::Problem { Severity::Error } else { Severity::Warning }
    }

    fn sentences(&self) -> Option<Vec<String>> {
        self.steps.as_deref().map(sentences)
    }

    fn print_json(&self) {
        let mut line = problem_json(self.severity(), &self.error);
        if self.weight == Weight::NotChecked {
            line["kind"] = "unchecked".into();
        }
        let halves = [("reading", self.by_reading), ("running", self.by_play)];
        line["foundBy"] =
            halves.into_iter().filter_map(|(half, has)| has.then_some(half)).collect();
        line["event"] = self.event.as_deref().into();
        line["callers"] = self.error.callers().iter().map(ToString::to_string).collect();
        line["steps"] = self.sentences().into();
        line["notes"] = self.notes.clone().into();
        line["elsewhere"] = self.elsewhere.iter().map(ToString::to_string).collect();
        line["test"] = self.test.as_ref().map(|path| path.to_string_lossy()).into();
        print(&line.to_string());
    }

    /// The lines that follow the code frame.
    fn details(&self) -> Vec<String> {
        let mut lines = Vec::new();
        match self.sentences() {
            Some(all) if all.is_empty() => lines.push("this happens as the pack loads".to_owned()),
            Some(all) => {
                lines.push("to see it:".to_owned());
                let hidden = all.len().saturating_sub(MOST_SENTENCES);
                lines.extend(
                    (hidden > 0).then(|| format!("  … {hidden} lines, which --write-tests keeps")),
                );
                lines.extend((1..).zip(all).skip(hidden).map(|(n, line)| format!("  {n}. {line}")));
            }
            None if !self.by_play => {
                let event =
                    self.event.as_ref().map(|it| format!(", from {it}")).unwrap_or_default();
                lines.push(format!("found by reading{event}"));
            }
            None => {}
        }
        lines.extend(self.elsewhere.iter().map(|place| format!("also at {place}")));
        lines.extend(self.notes.iter().map(|note| format!("note: {note}")));
        lines.extend(self.test.iter().map(|path| format!("test: {}", path.display())));
        lines
    }

    fn print_text(&self) {
        if self.weight == Weight::NotChecked {
            return print_text(&format!("not checked: {}", self.error));
        }
        print(render(self.severity(), &self.error, wants_colour(&io::stdout())).trim_end());
        let details = self.details();
        details.iter().for_each(|line| print_text(&format!("  {line}")));
        annotations::print(self.severity(), &self.error, None, "beforehand check", &details);
        print("");
    }
}
