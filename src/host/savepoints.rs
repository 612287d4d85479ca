//! Undoing what has been written to a world.

/// Saves and restores a world, for [transactions](crate::pipeline::Transaction). Savepoints nest,
/// and each is ended once, innermost first.
///
/// While any is open the host must publish nothing: it holds back [cues](super::Cue) and the packets
/// of entities that join, and sends them when the outermost is released.
pub trait Savepoints {
    /// Opens a savepoint.
    fn save(&mut self);

    /// Ends the innermost savepoint, and undoes all since: writes, draws and what is held back.
    /// The ids of the entities that this takes out stay used.
    fn restore(&mut self);

    /// Ends the innermost savepoint, and keeps what was written. One around it can still undo that.
    fn release(&mut self);
}
