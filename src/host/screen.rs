//! What scripts and commands have done to one player's view of the game.

use super::Name;

/// A player's fogs, HUD and chat name. They last until the player leaves.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Screen {
    /// Their fogs, from the bottom of the stack.
    pub fogs: Vec<Fog>,
    /// Bit `n` is set while the `HudElement` numbered `n` is hidden.
    pub hidden_hud: u16,
    /// What chat puts before their name, after their name, and before their messages.
    pub chat_affixes: [Option<Name>; 3],
}

/// One entry of a player's fog stack.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Fog {
    /// The id of the fog, as a resource pack defines it.
    pub id: Name,
    /// The name by which it can be removed again.
    pub tag: Name,
}
