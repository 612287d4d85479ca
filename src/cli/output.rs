//! Prints reports, for people or as JSON lines.

use std::fmt::Write as _;
use std::io::{self, IsTerminal, Write};

use clap::ValueEnum;
use miette::{
    GraphicalReportHandler, GraphicalTheme, LabeledSpan, MietteDiagnostic, NamedSource, Severity,
};
use serde_json::{Value as Json, json};

use super::Exit;
use super::loaded::Loaded;
use crate::host::{Cue, Datum};
use crate::pipeline::Outcome;
use crate::{Error, Level, Location, Report};

/// The most of a script's call stack that is shown.
const CALLERS: usize = 6;
/// A line longer than this is minified, and a frame of it would help nobody.
const MAX_FRAME_LINE: usize = 400;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(super) enum Format {
    Text,
    Json,
}

#[derive(Clone, Copy)]
pub(super) struct Output {
    format: Format,
}

impl Output {
    pub fn new(format: Format) -> Self {
        Self { format }
    }

    pub fn report(self, report: &Report) {
        match report {
            Report::Error(error) => self.error(error),
            Report::Warning(warning) => self.problem(Severity::Warning, warning),
            Report::Console { level, pack, tick, text } => self.line(
                || json!({ "kind": "console", "level": level.name(), "pack": &**pack, "tick": tick, "text": text }),
                || match level {
                    Level::Log | Level::Info => format!("t{tick} [{pack}] {text}"),
                    _ => format!("t{tick} [{pack}] {}: {text}", level.name()),
                },
            ),
            Report::Action { tick, subject, outcome } => self.line(
                || action_json(*tick, subject, outcome),
                || format!("t{tick} {} ({subject}) {outcome}", outcome.action()),
            ),
        }
    }

    pub fn error(self, error: &Error) {
        self.problem(Severity::Error, error);
    }

    /// Reports what kept a command from doing its work.
    pub fn refuse(self, error: &Error) -> Exit {
        self.error(error);
        Exit::BadInput
    }

    pub fn note(self, text: &str) {
        self.line(|| json!({ "kind": "note", "text": text }), || format!("note: {text}"));
    }

    /// Ends a run. In text this goes with the problems, so that standard output is the run alone.
    pub fn summary(self, packs: &[Loaded]) {
        match self.format {
            Format::Json => print(&json!({ "kind": "summary", "packs": packs }).to_string()),
            Format::Text => {
                packs.iter().for_each(|pack| write_line(io::stderr(), &pack.to_string()))
            }
        }
    }

    pub fn cue(self, tick: u64, cue: &Cue) {
        self.line(
            || json!({ "kind": "cue", "tick": tick, "call": cue.call, "text": cue.text() }),
            || format!("t{tick} {}: {}", cue.call, cue.text()),
        );
    }

    fn problem(self, severity: Severity, error: &Error) {
        match self.format {
            Format::Json => print(&problem_json(severity, error).to_string()),
            Format::Text => {
                write_line(io::stderr(), &render(severity, error, wants_colour(&io::stderr())))
            }
        }
    }

    fn line(self, json: impl FnOnce() -> Json, text: impl FnOnce() -> String) {
        match self.format {
            Format::Json => print(&json().to_string()),
            // Indented, so that a script's line break cannot pass for a line of ours.
            Format::Text => print(&printable(&text()).replace('\n', "\n    ")),
        }
    }
}

/// Writes a line to standard output.
pub(super) fn print(line: &str) {
    write_line(io::stdout(), line);
}

/// Ends the process if the line cannot be written: nobody would learn the result, so it is no success.
fn write_line(mut stream: impl Write, line: &str) {
    if let Err(cause) = writeln!(stream, "{line}") {
        // Whoever closes the pipe has seen enough.
        if cause.kind() != io::ErrorKind::BrokenPipe {
            _ = writeln!(io::stderr(), "error: cannot write the report: {cause}");
        }
        std::process::exit(Exit::BadInput as i32);
    }
}

/// Whether `stream` is a terminal that obeys escape codes. A Windows console does once it is asked to.
pub(super) fn obeys_escapes(stream: &impl IsTerminal) -> bool {
    stream.is_terminal()
        && anstyle_query::windows::enable_ansi_colors()
            .unwrap_or_else(anstyle_query::term_supports_color)
}

pub(super) fn wants_colour(stream: &impl IsTerminal) -> bool {
    obeys_escapes(stream) && !anstyle_query::no_color()
}

/// Escapes what a terminal would obey: controls other than line breaks and tabs, and bidi overrides.
pub(super) fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for character in text.replace("\r\n", "\n").chars() {
        let is_bidi = matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if is_bidi || (character.is_control() && !matches!(character, '\n' | '\t')) {
            safe.extend(character.escape_default());
        } else {
            safe.push(character);
        }
    }
    safe
}

/// A problem for people: its message, a code frame, the calls that led there, and the fix.
pub(super) fn render(severity: Severity, error: &Error, colour: bool) -> String {
    let word = if severity == Severity::Error { "error" } else { "warning" };
    let frame = error
        .location()
        .zip(error.source_text())
        .and_then(|(location, source)| frame(location, source));
    let mut message = format!("{word}: {}", error.message());
    let unframed = error.location().filter(|_| frame.is_none());
    let callers = error.callers().iter().take(CALLERS).map(|caller| ("called from", caller));
    for (how, location) in unframed.map(|location| ("at", location)).into_iter().chain(callers) {
        _ = write!(message, "\n{how} {location}");
    }
    let mut diagnostic = MietteDiagnostic::new(printable(&message)).with_severity(severity);
    diagnostic.help = error.hint().map(printable);
    let report = match frame {
        Some((source, label)) => {
            miette::Report::new(diagnostic.with_label(label)).with_source_code(source)
        }
        None => miette::Report::new(diagnostic),
    };
    let theme = if colour { GraphicalTheme::unicode() } else { GraphicalTheme::unicode_nocolor() };
    let mut rendered = String::new();
    _ = GraphicalReportHandler::new_themed(theme)
        .with_wrap_lines(false)
        .render_report(&mut rendered, report.as_ref());
    rendered
}

/// The source made safe to print, and a label on the word at `location`.
fn frame(location: &Location, source: &str) -> Option<(NamedSource<String>, LabeledSpan)> {
    let index = (location.line as usize).checked_sub(1)?;
    let mut around = source.lines().skip(index.saturating_sub(1)).take(3);
    let line =
        source.lines().nth(index).filter(|_| around.all(|line| line.len() <= MAX_FRAME_LINE))?;
    let column = line
        .char_indices()
        .nth(location.column.saturating_sub(1) as usize)
        .map_or(line.len(), |(at, _)| at);
    let offset = printable(&source[..line.as_ptr().addr() - source.as_ptr().addr() + column]).len();
    let word = line[column..]
        .chars()
        .take_while(|c| c.is_alphanumeric() || matches!(c, '_' | '$'))
        .map(char::len_utf8)
        .sum();
    Some((
        NamedSource::new(printable(&location.file), printable(source)),
        LabeledSpan::new(None, offset, word),
    ))
}

pub(super) fn problem_json(severity: Severity, error: &Error) -> Json {
    let mut problem = json!({
        "kind": if severity == Severity::Error { "error" } else { "warning" },
        "text": error.message(),
        "pack": error.pack(),
        "file": error.location().map(|location| &*location.file),
        "line": error.location().map(|location| location.line),
        "column": error.location().map(|location| location.column),
        "hint": error.hint(),
    });
    problem
        .as_object_mut()
        .into_iter()
        .for_each(|fields| fields.retain(|_, value| !value.is_null()));
    problem
}

fn action_json(tick: u64, subject: &str, outcome: &Outcome) -> Json {
    let value = |datum: &Datum| {
        if let Datum::Number(number) = datum { json!(number) } else { json!(datum.to_string()) }
    };
    let slots = outcome.explained_slots().map(|slot| {
        let modifiers = outcome.slots.modifiers(slot).map(|modifier| {
            json!({ "operation": modifier.operation.to_string(), "priority": modifier.priority, "source": modifier.source.to_string() })
        });
        let (base, last) = (value(&outcome.slots.base(slot)), value(&outcome.slots.settled(slot)));
        (outcome.slots.specs[slot].name.to_owned(), json!({ "base": base, "modifiers": modifiers.collect::<Json>(), "value": last }))
    });
    json!({
        "kind": "action",
        "tick": tick,
        "action": outcome.action(),
        "subject": subject,
        "status": outcome.status().to_string(),
        "slots": slots.collect::<serde_json::Map<_, _>>(),
        "text": outcome.to_string(),
    })
}
