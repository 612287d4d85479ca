//! `Debug` for public types that hold closures, a world or other things that cannot be shown.

/// Implements `Debug` with only the listed fields, as in `debug_fields!(<A> Guard<A>: priority)`.
macro_rules! debug_fields {
    ($(<$generic:ident $(: $bound:ident)?>)? $name:ident $(<$($argument:tt),+>)? $(: $($field:ident),+)?) => {
        impl$(<$generic $(: $bound)?>)? ::std::fmt::Debug for $name$(<$($argument),+>)? {
            fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
                f.debug_struct(stringify!($name))
                    $($(.field(stringify!($field), &self.$field))+)?
                    .finish_non_exhaustive()
            }
        }
    };
}

pub(crate) use debug_fields;
