//! Finds faults by reading a pack's scripts.
//!
//! The reader follows the scripts as an engine would, from the entry through every callback that
//! they register, but takes both sides of each branch that it cannot decide. For values it keeps
//! only what tells it which function a call reaches or which API class a receiver has. What it
//! cannot tell is [`Unknown`](value::Value::Unknown), and nothing is reported about that: a false
//! alarm costs more than a miss.

mod api;
mod builtins;
mod calls;
mod classes;
mod expressions;
mod heap;
mod members;
mod names;
mod reader;
mod report;
mod scopes;
mod sources;
mod statements;
#[cfg(test)]
mod tests;
mod value;

use std::sync::Arc;

use oxc::allocator::Allocator;

use crate::pack::nesting::on_stack_of;
use crate::{Error, Pack};

/// Room for the parser on the most deeply nested source allowed, and for the reader's own limit.
const STACK_BYTES: usize = 128 << 20;

/// A fault, with the calls that lead to it and its fix.
#[derive(Debug)]
pub(crate) struct Finding {
    pub(crate) error: Error,
    /// The event whose callback reaches it.
    pub(crate) event: Option<Arc<str>>,
    /// Whether the script goes on without an error.
    pub(crate) is_harmless: bool,
}

/// What reading finds in the modules that the pack's entry leads to, sorted by place. A static import
/// that does not load is passed over, since playing the pack reports it.
pub(crate) fn findings(pack: &Pack) -> Result<Vec<Finding>, Error> {
    let read = || {
        let modules = pack.reachable();
        let allocator = Allocator::default();
        let sources = sources::parse(pack, &modules, &allocator);
        let mut findings = report::import_findings(pack, &modules);
        findings.extend(report::unloadable(pack, &modules));
        findings.extend(reader::Analyzer::new(&sources, pack.surface()).read());
        findings
    };
    let mut findings = on_stack_of(STACK_BYTES, read)?;
    for finding in &mut findings {
        finding.error = finding.error.clone().in_pack(pack.name().clone());
    }
    findings.sort_by_key(|found| {
        found.error.location().map(|at| (at.file.clone(), at.line, at.column))
    });
    Ok(findings)
}
