//! Reads an `EntityFilter` and the options that extend it.

use std::ops::{Bound, RangeInclusive};

use crate::api::RealmContext;
use crate::api::binding::args::{FromScript, WRONG_TYPE};
use crate::api::members::prelude::*;
use crate::host::{Comparison, Condition, EntityFilter, Keep, Name, Query, Vec3};

interface! {
    struct ScoreOptions as "EntityQueryScoreOptions" {
        exclude: Option<bool> = "exclude",
        max: Option<i32> = "maxScore",
        min: Option<i32> = "minScore",
        objective: Option<Name> = "objective",
    }
}

interface! {
    struct PropertyOptions as "EntityQueryPropertyOptions" {
        exclude: Option<bool> = "exclude",
        name: Name = "propertyId",
        value: Option<Comparison> = "value",
    }
}

from_script!(Comparison as "boolean | string | EqualsComparison | RangeComparison", |cx, value| {
    read_comparison(cx, value).map_err(Throw::no_variant)
});

fn read_comparison(cx: RealmContext<'_>, value: Value) -> Result<Comparison> {
    let Ok(object) = cx.interface(value) else { return Ok(Comparison::Is(cx.read(value)?, true)) };
    for (name, wanted) in [("equals", true), ("notEquals", false)] {
        if let Some(other) = cx.field(object, name)? {
            return Ok(Comparison::Is(other, wanted));
        }
    }
    let bound = |[open, closed, of_range]: [&'static str; 3]| -> Result<_> {
        let number = |name| cx.field::<Option<f32>>(object, name);
        let included = number(closed)?.or(number(of_range)?).map(Bound::Included);
        Ok(number(open)?.map(Bound::Excluded).or(included).unwrap_or(Bound::Unbounded))
    };
    let low = bound(["greaterThan", "greaterThanOrEquals", "lowerBound"])?;
    match (low, bound(["lessThan", "lessThanOrEquals", "upperBound"])?) {
        (Bound::Unbounded, Bound::Unbounded) => Err(Throw::conversion(WRONG_TYPE)),
        (low, high) => Ok(Comparison::Between(low, high)),
    }
}

struct FilterReader<'a> {
    cx: RealmContext<'a>,
    options: Value,
    filter: EntityFilter,
}

impl FilterReader<'_> {
    fn items<T: FromScript>(&self, name: &'static str) -> Result<Vec<T>> {
        self.cx.field::<Option<_>>(self.options, name).map(Option::unwrap_or_default)
    }

    fn one<T: FromScript>(&mut self, name: &'static str, make: fn(T) -> Condition) -> Result<()> {
        let given = self.cx.field::<Option<T>>(self.options, name)?;
        given.into_iter().for_each(|value| self.filter.require(make(value), true));
        Ok(())
    }

    fn each<T: FromScript>(&mut self, name: &'static str, make: fn(T) -> Condition) -> Result<()> {
        let wanted = !name.starts_with("exclude");
        self.items(name)?.into_iter().for_each(|value| self.filter.require(make(value), wanted));
        Ok(())
    }

    /// An end that is left out is that of `widest`.
    fn range<T: FromScript + Copy>(
        &mut self,
        [min, max]: [&'static str; 2],
        widest: RangeInclusive<T>,
        make: fn(RangeInclusive<T>) -> Condition,
    ) -> Result<()> {
        let end = |name| self.cx.field::<Option<T>>(self.options, name);
        let (max, min) = (end(max)?, end(min)?);
        if min.or(max).is_some() {
            let range = min.unwrap_or(*widest.start())..=max.unwrap_or(*widest.end());
            self.filter.require(make(range), true);
        }
        Ok(())
    }
}

from_script!(EntityFilter as "EntityFilter", |cx, value| {
    let mut reader = FilterReader { cx, options: cx.interface(value)?, filter: Self::default() };
    let kind = |id: Text| Condition::Type(Name::namespaced(&id));
    reader.one("type", kind)?;
    reader.each("excludeTypes", kind)?;
    reader.each("families", Condition::Family)?;
    reader.each("excludeFamilies", Condition::Family)?;
    reader.each("tags", Condition::Tag)?;
    reader.each("excludeTags", Condition::Tag)?;
    reader.one("name", Condition::Name)?;
    reader.each("excludeNames", Condition::Name)?;
    reader.one("gameMode", Condition::GameMode)?;
    reader.each("excludeGameModes", Condition::GameMode)?;
    reader.range(["minLevel", "maxLevel"], 0..=i32::MAX, Condition::Level)?;
    reader.range(["minVerticalRotation", "maxVerticalRotation"], -90.0..=90.0, Condition::Pitch)?;
    reader.range(["minHorizontalRotation", "maxHorizontalRotation"], -180.0..=180.0, Condition::Yaw)?;
    for score in reader.items::<ScoreOptions>("scoreOptions")? {
        let objective = score.objective.unwrap_or_default();
        let range = score.min.unwrap_or(i32::MIN)..=score.max.unwrap_or(i32::MAX);
        if score.exclude == Some(true) {
            reader.filter.require(Condition::Score(objective.clone(), i32::MIN..=i32::MAX), true);
        }
        reader.filter.require(Condition::Score(objective, range), score.exclude != Some(true));
    }
    for PropertyOptions { exclude, name, value } in reader.items("propertyOptions")? {
        let condition = Condition::Property(name, value.unwrap_or(Comparison::Anything));
        reader.filter.require(condition, exclude != Some(true));
    }
    Ok(reader.filter)
});

interface! {
    #[derive(Default)]
    pub(crate) struct Placement as "EntityQueryOptions" {
        closest: Option<i32> = "closest",
        farthest: Option<i32> = "farthest",
        location: Option<Vec3> = "location",
        max_distance: Option<f32> = "maxDistance",
        min_distance: Option<f32> = "minDistance",
        volume: Option<Vec3> = "volume",
    }
}

/// An `EntityFilter` with the further fields `T`, read from the same object.
#[derive(Default)]
pub(crate) struct Filtered<T>(pub EntityFilter, pub T);

impl<T: FromScript> FromScript for Filtered<T> {
    fn expected() -> String {
        T::expected()
    }

    fn from_script(cx: RealmContext<'_>, value: Value) -> Result<Self> {
        Ok(Self(cx.read(value)?, cx.read(value)?))
    }
}

impl Filtered<Placement> {
    /// The search that the options ask for, measured from `origin` unless they name a location.
    pub fn into_query(self, origin: Vec3) -> Query {
        let Self(filter, place) = self;
        let origin = place.location.unwrap_or(origin);
        let count = |count: i32| usize::try_from(count).unwrap_or(0);
        let nearest = place.closest.map(count).map(Keep::Nearest);
        Query {
            filter,
            origin,
            min_distance: place.min_distance.map(f64::from),
            max_distance: place.max_distance.map(f64::from),
            within: place.volume.map(|offset| Query::volume(origin, offset)),
            keep: nearest.or(place.farthest.map(count).map(Keep::Farthest)).unwrap_or_default(),
            ..Query::default()
        }
    }
}
