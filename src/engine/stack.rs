//! How much of the thread's stack scripts may use.

use crate::limits::NATIVE_STACK_BYTES;

/// Roughly where the stack pointer is.
#[inline]
pub(super) fn stack_address() -> usize {
    let marker = 0u8;
    (&raw const marker).addr()
}

/// The lowest address that a script which starts here may use, if it should have `wanted` bytes.
///
/// A script at that address can still call the API, so some of the thread's stack is kept back.
#[inline]
pub(super) fn lowest_script_address(wanted: usize) -> usize {
    let spare = |left: usize| left - NATIVE_STACK_BYTES.min(left / 2);
    let allowed = bytes_left().map_or(wanted, |left| wanted.min(spare(left)));
    stack_address().saturating_sub(allowed).max(1)
}

/// How much of the thread's stack is not in use, if that can be found out.
#[inline]
pub(crate) fn bytes_left() -> Option<usize> {
    cfg_select! {
        // Zero means that this is not the thread's own stack, but one of a host's coroutines.
        feature = "measure-stack" => { stacker::remaining_stack().filter(|&left| left > 0) }
        _ => { None }
    }
}
