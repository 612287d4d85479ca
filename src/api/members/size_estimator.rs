//! Roughly how much memory is behind the native objects that a script can fill.

use std::any::Any;
use std::cell::RefCell;
use std::rc::Rc;

use super::block::volume::Volume;
use super::ui::live::observable::Observable;
use super::ui::live::screen::Screen;
use super::ui::shapes::Shape;
use crate::api::binding::api::SizeEstimator;
use crate::api::runtime::open_forms::LiveForm;
use crate::host::{Control, Datum, Form, FormRow, ItemStack, Record};
use crate::quota::ENTRY_BYTES;

/// What one place of a list of blocks takes.
pub(crate) const PLACE_BYTES: usize = 24;

/// How to measure an object of this type, if a script can make it large.
pub(crate) fn estimator_for(data: &dyn Any) -> Option<SizeEstimator> {
    fn of<T: Any + EstimateSize>(data: &dyn Any) -> Option<SizeEstimator> {
        data.is::<T>().then_some(|data| data.downcast_ref().map_or(0, T::estimate_size))
    }
    of::<RefCell<ItemStack>>(data)
        .or_else(|| of::<RefCell<Rc<Form>>>(data))
        .or_else(|| of::<RefCell<Volume>>(data))
        .or_else(|| of::<RefCell<Record>>(data))
        .or_else(|| of::<Shape>(data))
        .or_else(|| of::<Screen>(data))
        .or_else(|| of::<Observable>(data))
}

trait EstimateSize {
    fn estimate_size(&self) -> usize;
}

fn total<'a, T: EstimateSize + 'a>(items: impl IntoIterator<Item = &'a T>) -> usize {
    items.into_iter().map(T::estimate_size).sum()
}

impl<T: EstimateSize> EstimateSize for RefCell<T> {
    fn estimate_size(&self) -> usize {
        self.try_borrow().map_or(0, |inner| inner.estimate_size())
    }
}

impl EstimateSize for Datum {
    fn estimate_size(&self) -> usize {
        size_of::<Self>()
            + match self {
                Self::Text(text) => text.len(),
                Self::List(items) => total(&**items),
                Self::Record(record) => record.estimate_size(),
                _ => 0,
            }
    }
}

impl EstimateSize for Record {
    fn estimate_size(&self) -> usize {
        self.0.iter().map(|(name, value)| name.len() + value.estimate_size()).sum()
    }
}

impl EstimateSize for Shape {
    fn estimate_size(&self) -> usize {
        self.fields.estimate_size()
    }
}

impl EstimateSize for Volume {
    fn estimate_size(&self) -> usize {
        if let Self::List(places) = self { places.len() * PLACE_BYTES } else { 0 }
    }
}

impl EstimateSize for ItemStack {
    fn estimate_size(&self) -> usize {
        let details = self.details();
        let properties = details.properties.iter();
        properties.map(|((_, key), value)| ENTRY_BYTES + value.byte_count(key)).sum::<usize>()
            + ENTRY_BYTES * (details.can_destroy.len() + details.can_place_on.len())
            + total(details.lore.iter().chain(&details.book.pages))
    }
}

impl EstimateSize for Rc<Form> {
    fn estimate_size(&self) -> usize {
        total([&self.title, &self.body, &self.submit]) + total(&self.rows)
    }
}

impl EstimateSize for Screen {
    fn estimate_size(&self) -> usize {
        self.layout_bytes() + Rc::new(self.render()).estimate_size()
    }
}

impl EstimateSize for Observable {
    fn estimate_size(&self) -> usize {
        self.value.estimate_size()
    }
}

impl EstimateSize for FormRow {
    fn estimate_size(&self) -> usize {
        total([&self.label, &self.tooltip, &self.description])
            + match &self.control {
                Control::Button(Some(icon)) => icon.len(),
                Control::Dropdown { items, .. } => total(items),
                Control::TextField { placeholder, default } => total([placeholder, default]),
                _ => 0,
            }
    }
}
