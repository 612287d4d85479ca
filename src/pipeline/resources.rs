//! Data that packs define and actions consult, such as damage sensors.

use std::any::{Any, TypeId};

/// At most one value of each type.
#[derive(Default)]
pub(crate) struct Resources(Vec<(TypeId, Box<dyn Any>)>);

impl Resources {
    #[inline]
    pub fn get<T: Any>(&self) -> Option<&T> {
        self.0.iter().find(|(id, _)| *id == TypeId::of::<T>())?.1.downcast_ref()
    }

    /// The value of this type, which starts as its default.
    pub fn get_mut<T: Any + Default>(&mut self) -> &mut T {
        let index =
            self.0.iter().position(|(id, _)| *id == TypeId::of::<T>()).unwrap_or_else(|| {
                self.0.push((TypeId::of::<T>(), Box::new(T::default())));
                self.0.len() - 1
            });
        self.0[index].1.downcast_mut().expect("keyed by type")
    }
}
