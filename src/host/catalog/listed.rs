//! Types that only the game defines: one byte each, with a constant for every id.

/// Defines `$name` from a list of `CONSTANT "id" => facts`.
macro_rules! listed {
    ($(#[$doc:meta])* $name:ident: $facts:ty, $($constant:ident $id:literal => $value:expr,)*) => {
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub struct $name(u8);

        /// Numbers the constants.
        #[expect(non_camel_case_types, clippy::upper_case_acronyms)]
        enum Index {
            $($constant,)*
        }

        static LIST: &[(&str, $facts)] = &[$((concat!("minecraft:", $id), $value),)*];

        impl $name {
            $(
                #[doc = concat!("`minecraft:", $id, "`.")]
                pub const $constant: Self = Self(Index::$constant as u8);
            )*

            /// Finds one by its id, with or without `minecraft:`.
            pub fn vanilla(id: &str) -> Option<Self> {
                match super::handle::bare(id) {
                    $($id => Some(Self::$constant),)*
                    _ => None,
                }
            }

            /// Every one of them.
            pub fn all() -> impl Iterator<Item = Self> {
                (0..LIST.len() as u8).map(Self)
            }

            /// Its id, with the namespace.
            pub fn id(self) -> &'static str {
                LIST[usize::from(self.0)].0
            }

            fn facts(self) -> $facts {
                LIST[usize::from(self.0)].1
            }
        }

        impl std::fmt::Debug for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.debug_tuple(stringify!($name)).field(&self.id()).finish()
            }
        }
    };
}

pub(super) use listed;
