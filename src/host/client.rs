//! What a player's client tells the server.

use serde::{Deserialize, Serialize};

use super::{Name, script_enum};

script_enum! {
    /// A kind of device.
    pub enum Platform as "PlatformType" { Desktop = "Desktop", Console = "Console", Mobile = "Mobile" }
}

script_enum! {
    /// How a client draws the world.
    pub enum GraphicsMode as "GraphicsMode" {
        Simple = "Simple",
        Fancy = "Fancy",
        Deferred = "Deferred",
        RayTraced = "RayTraced",
    }
}

script_enum! {
    /// What a player plays with.
    pub enum InputMode as "InputMode" {
        KeyboardAndMouse = "KeyboardAndMouse",
        Gamepad = "Gamepad",
        Touch = "Touch",
        MotionController = "MotionController",
    }
}

script_enum! {
    /// Why a player swings their arm.
    pub enum SwingSource as "EntitySwingSource" {
        None = "None",
        Attack = "Attack",
        Build = "Build",
        DropItem = "DropItem",
        Event = "Event",
        Interact = "Interact",
        Mine = "Mine",
        ThrowItem = "ThrowItem",
        UseItem = "UseItem",
    }
}

/// A client's device and settings. The default is a desktop in American English.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ClientInfo {
    /// Its language, such as `en_US`.
    pub locale: Name,
    /// The most chunks that it can draw in one direction.
    pub max_render_distance: u32,
    /// Its device.
    pub platform: Platform,
    /// Its `MemoryTier`, from 0 (`SuperLow`) to 4 (`SuperHigh`).
    pub memory_tier: u8,
    /// How it draws the world.
    pub graphics: GraphicsMode,
    /// The time that a packet takes there and back, in milliseconds.
    pub ping: u32,
}

impl Default for ClientInfo {
    fn default() -> Self {
        Self {
            locale: Name::fixed("en_US"),
            max_render_distance: 32,
            platform: Platform::Desktop,
            memory_tier: 4,
            graphics: GraphicsMode::Fancy,
            ping: 0,
        }
    }
}

/// The state of a player's controls. The default is a keyboard that nobody touches.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Input {
    /// What they last used.
    pub mode: InputMode,
    /// Whether touching the screen reaches only the hotbar.
    pub touch_only_affects_hotbar: bool,
    /// How hard they steer to the left and forwards, each from -1 to 1.
    pub movement: [f32; 2],
    /// Whether jump is held.
    pub jump: bool,
    /// Whether sneak is held.
    pub sneak: bool,
}

impl Default for Input {
    fn default() -> Self {
        Self {
            mode: InputMode::KeyboardAndMouse,
            touch_only_affects_hotbar: false,
            movement: [0.0; 2],
            jump: false,
            sneak: false,
        }
    }
}
