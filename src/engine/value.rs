//! Script values, as they cross the seam.

use std::fmt;

/// A script value. Strings and objects are handles into the realm that made them.
///
/// A handle lasts until the innermost [`Realm::scope`](super::Realm::scope) or native call ends,
/// unless it came from [`Realm::keep`](super::Realm::keep). Using one for longer is a logic error,
/// never a memory error.
///
/// It is one word, so that it and a `Result` of it travel in registers: a number's own bits, or a
/// NaN with a tag and a payload. An enum would halve the speed of a listener.
#[derive(Clone, Copy)]
pub(crate) struct Value(u64);

/// A [`Value`], to match on.
#[derive(Clone, Copy, Debug)]
pub(crate) enum View {
    Undefined,
    Null,
    Bool(bool),
    Number(f64),
    String(Handle),
    /// Any object, arrays and functions included.
    Object(Handle),
    /// A symbol or a bigint.
    #[allow(dead_code, reason = "the QuickJS adapter reads handles without a view")]
    Other(Handle),
}

/// An index into one of a realm's tables, below 2⁴⁸; its meaning is the adapter's.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Handle(pub(super) u64);

const PAYLOAD_BITS: u32 = 48;
const UNDEFINED: u64 = 0xFFF9;
const NULL: u64 = 0xFFFA;
const BOOL: u64 = 0xFFFB;
const STRING: u64 = 0xFFFC;
const OBJECT: u64 = 0xFFFD;
const OTHER: u64 = 0xFFFE;

impl Value {
    pub const UNDEFINED: Self = Self::tagged(UNDEFINED, 0);
    pub const NULL: Self = Self::tagged(NULL, 0);

    #[inline]
    const fn tagged(tag: u64, payload: u64) -> Self {
        Self(tag << PAYLOAD_BITS | payload)
    }

    #[inline]
    pub fn bool(flag: bool) -> Self {
        Self::tagged(BOOL, flag.into())
    }

    /// Every NaN becomes the same one, so that a script cannot forge a handle with a typed array.
    #[inline]
    pub fn number(number: f64) -> Self {
        Self(if number.is_nan() { 0x7FF8 << PAYLOAD_BITS } else { number.to_bits() })
    }

    #[inline]
    pub(super) fn string(handle: Handle) -> Self {
        Self::tagged(STRING, handle.0)
    }

    #[inline]
    pub(super) fn object(handle: Handle) -> Self {
        Self::tagged(OBJECT, handle.0)
    }

    #[inline]
    pub(super) fn other(handle: Handle) -> Self {
        Self::tagged(OTHER, handle.0)
    }

    #[inline]
    fn tag(self) -> u64 {
        self.0 >> PAYLOAD_BITS
    }

    #[inline]
    fn payload(self) -> Handle {
        Handle(self.0 & ((1 << PAYLOAD_BITS) - 1))
    }

    /// Its handle, unless it is a primitive that needs none.
    #[inline]
    pub(super) fn handle(self) -> Option<Handle> {
        (self.tag() >= STRING).then(|| self.payload())
    }

    /// The same sort of value under the handle that `map` gives; a primitive stays as it is.
    #[inline]
    pub(super) fn map_handle(self, map: impl FnOnce(Handle) -> Handle) -> Self {
        self.handle().map_or(self, |handle| Self::tagged(self.tag(), map(handle).0))
    }

    #[inline]
    pub fn view(self) -> View {
        match self.tag() {
            ..UNDEFINED => View::Number(f64::from_bits(self.0)),
            UNDEFINED => View::Undefined,
            NULL => View::Null,
            BOOL => View::Bool(self.0 & 1 == 1),
            STRING => View::String(self.payload()),
            OBJECT => View::Object(self.payload()),
            _ => View::Other(self.payload()),
        }
    }

    #[inline]
    pub fn is_nullish(self) -> bool {
        matches!(self.tag(), UNDEFINED | NULL)
    }
}

impl fmt::Debug for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.view().fmt(f)
    }
}
