//! Enums that scripts know by name.

use serde::{Deserialize, Deserializer, de};

/// An enum whose values scripts write as strings.
pub trait ScriptEnum: Copy + 'static {
    /// The enum's name in the typings.
    const NAME: &'static str;
    /// Every value.
    const ALL: &'static [Self];
    /// How scripts write each value, in the order of [`ALL`](Self::ALL).
    const SPELLINGS: &'static [&'static str];

    /// How scripts write this value.
    fn spelling(self) -> &'static str;

    /// The value that scripts write so.
    fn from_spelling(text: &str) -> Option<Self>;
}

/// `serde` has each value as scripts write it.
pub(crate) fn read_spelling<'de, T: ScriptEnum, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<T, D::Error> {
    let text = String::deserialize(deserializer)?;
    T::from_spelling(&text).ok_or_else(|| de::Error::unknown_variant(&text, T::SPELLINGS))
}

/// Defines a [`ScriptEnum`] enum.
macro_rules! script_enum {
    ($(#[$meta:meta])* $vis:vis enum $name:ident as $script:literal { $($variant:ident = $text:literal),+ $(,)? }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        $vis enum $name {
            $(#[doc = concat!("`", $text, "` in scripts.")] $variant),+
        }

        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> ::std::result::Result<S::Ok, S::Error> {
                serializer.serialize_str($crate::host::ScriptEnum::spelling(*self))
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> ::std::result::Result<Self, D::Error> {
                $crate::host::read_spelling(deserializer)
            }
        }

        impl $crate::host::ScriptEnum for $name {
            const NAME: &'static str = $script;
            const ALL: &'static [Self] = &[$(Self::$variant),+];
            const SPELLINGS: &'static [&'static str] = &[$($text),+];

            #[inline]
            fn spelling(self) -> &'static str {
                Self::SPELLINGS[self as usize]
            }

            fn from_spelling(text: &str) -> Option<Self> {
                match text {
                    $($text => Some(Self::$variant),)+
                    _ => None,
                }
            }
        }
    };
}

pub(crate) use script_enum;
