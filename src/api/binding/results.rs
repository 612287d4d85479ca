//! Makes script values of Rust ones.

use std::any::Any;
use std::cell::RefCell;
use std::rc::Rc;

use smallvec::SmallVec;

use super::call::Call;
use super::live_event::EventData;
use super::throw::{Result, Throw};
use crate::engine::{Key, Property, Value, View};
use crate::host::catalog::{EffectType, Permutation};
use crate::host::{
    BlockAt, BlockList, BlockPos, DamageSource, Datum, DimensionId, EntityId, ItemStack, Name,
    Record, ScriptEnum, Vec3,
};
use crate::table::ClassId;

/// A type that a member can return. Converting runs no script.
pub(crate) trait IntoScript {
    fn into_script(self, call: &Call<'_, '_>) -> Result<Value>;
}

impl Call<'_, '_> {
    #[inline]
    pub fn value(&self, value: impl IntoScript) -> Result<Value> {
        value.into_script(self)
    }

    /// A plain object, without the fields that are `undefined`.
    #[inline]
    pub fn object(&self, fields: &[(&'static str, Value)]) -> Result<Value> {
        let defined: SmallVec<_, 6> = fields
            .iter()
            .copied()
            .filter(|(_, value)| !matches!(value.view(), View::Undefined))
            .collect();
        Ok(self.cx.realm.record(&defined)?)
    }

    #[inline]
    fn array<T>(
        &self,
        items: impl Iterator<Item = T>,
        mut convert: impl FnMut(T) -> Result<Value>,
    ) -> Result<Value> {
        let mut values = Vec::with_capacity(items.size_hint().0);
        for item in items {
            values.push(convert(item)?);
        }
        Ok(self.cx.realm.array(&values)?)
    }

    #[inline]
    fn block(&self, class: ClassId, at: BlockAt) -> Result<Value> {
        let data = self.cx.script.classes.blocks.borrow_mut().share(at);
        Ok(self.cx.instance(class, data, &coordinates(at.pos.corner()))?)
    }

    #[cold]
    fn new_entity_handle(&self, id: EntityId) -> Result<Value> {
        let cx = self.cx;
        let kind = self
            .world()
            .entity(id)
            .map(|entity| entity.kind)
            .or_else(|| cx.script.session.recall(id));
        let kind = kind.ok_or_else(|| Throw::invalid_entity(id))?;
        let class = cx.class_id(if kind.is_player() { "Player" } else { "Entity" })?;
        let own_fields = [("typeId", self.value(kind.id())?), ("id", self.value(id.to_string())?)];
        let handle = cx.realm.keep(cx.instance(class, Rc::new(id), &own_fields)?);
        cx.script.classes.entities.borrow_mut().insert(id, handle);
        Ok(handle)
    }
}

/// A new instance of the named class, with this Rust side.
pub(crate) struct New<T>(pub &'static str, pub T);

impl<T: Any> IntoScript for New<T> {
    fn into_script(self, call: &Call<'_, '_>) -> Result<Value> {
        Ok(call.cx.instance(call.cx.class_id(self.0)?, Rc::new(self.1), &[])?)
    }
}

/// Implements [`IntoScript`].
macro_rules! into_script {
    ($type:ty, |$this:pat_param, $call:pat_param| $make:expr) => {
        impl $crate::api::binding::results::IntoScript for $type {
            #[inline]
            fn into_script(
                self,
                $call: &$crate::api::Call<'_, '_>,
            ) -> $crate::api::binding::throw::Result<$crate::engine::Value> {
                let $this = self;
                $make
            }
        }
    };
}

pub(crate) use into_script;

into_script!(Value, |value, _| Ok(value));
into_script!((), |(), _| Ok(Value::UNDEFINED));
into_script!(bool, |flag, _| Ok(Value::bool(flag)));
into_script!(f64, |number, _| Ok(Value::number(number)));
into_script!(f32, |number, _| Ok(Value::number(number.into())));
into_script!(i32, |number, _| Ok(Value::number(number.into())));
into_script!(u32, |number, _| Ok(Value::number(number.into())));
into_script!(u8, |number, _| Ok(Value::number(number.into())));
into_script!(u64, |number, _| Ok(Value::number(number as f64)));
into_script!(usize, |number, _| Ok(Value::number(number as f64)));
into_script!(&'static str, |text, call| Ok(call.cx.realm.fixed_string(text)?));
into_script!(String, |text, call| Ok(call.cx.realm.string(&text)?));
into_script!(Name, |name, call| call.value(&name));
into_script!(&Name, |name, call| match name.as_static() {
    Some(fixed) => call.value(fixed),
    None => Ok(call.cx.realm.string(name)?),
});
into_script!(Vec3, |vector, call| Ok(call.cx.realm.record(&coordinates(vector))?));
into_script!(BlockPos, |pos, call| call.value(pos.corner()));
into_script!(ItemStack, |stack, call| {
    call.value(New("ItemStack", RefCell::new(call.catalog().refresh_item(stack))))
});
into_script!(Permutation, |block, call| {
    let own_fields = [("localizationKey", call.value(block.block_type().localization_key())?)];
    Ok(call.cx.instance(call.cx.class_id("BlockPermutation")?, Rc::new(block), &own_fields)?)
});
into_script!((EntityId, EffectType), |effect, call| call.value(New("Effect", effect)));

/// In the order in which the game lists them.
#[inline]
fn coordinates(Vec3 { x, y, z }: Vec3) -> [(&'static str, Value); 3] {
    [("z", Value::number(z)), ("y", Value::number(y)), ("x", Value::number(x))]
}

into_script!(EntityId, |id, call| {
    let known = call.cx.script.classes.entities.borrow().get(&id).copied();
    known.map_or_else(|| call.new_entity_handle(id), Ok)
});

into_script!(DimensionId, |id, call| {
    let class = call.cx.class_id("Dimension")?;
    call.cx.stable(class, id.0.into(), || {
        let name = call
            .world()
            .dimension(id)
            .ok_or_else(|| Throw::unmodelled(format!("the host has no dimension {}", id.0)))?
            .name;
        Ok(call.cx.instance(class, Rc::new(id), &[("id", call.value(name)?)])?)
    })
});

into_script!(BlockAt, |at, call| call.block(call.cx.class_id("Block")?, at));

into_script!(BlockList, |list, call| {
    let class = call.cx.class_id("Block")?;
    call.array(list.iter(), |at| call.block(class, at))
});

into_script!(&DamageSource, |source, call| match *source {
    DamageSource { cause, attacker: None, projectile: None } =>
        Ok(call.cx.realm.record(&[("cause", call.value(cause)?)])?),
    DamageSource { cause, attacker, projectile } => call.object(&[
        ("cause", call.value(cause)?),
        ("damagingEntity", call.value(attacker)?),
        ("damagingProjectile", call.value(projectile)?),
    ]),
});

impl IntoScript for Datum {
    /// What most listeners read first is converted in line.
    #[inline(always)]
    fn into_script(self, call: &Call<'_, '_>) -> Result<Value> {
        match self {
            Self::Entity(id) => id.into_script(call),
            Self::Damage(source) => (&source).into_script(call),
            other => other.convert(call),
        }
    }
}

into_script!(&Datum, |datum, call| datum.convert(call));

impl Datum {
    fn convert(&self, call: &Call<'_, '_>) -> Result<Value> {
        match self {
            Datum::Undefined => Ok(Value::UNDEFINED),
            Datum::Bool(flag) => call.value(*flag),
            Datum::Number(number) => call.value(*number),
            Datum::Text(text) => call.value(text),
            Datum::Vector(vector) => call.value(*vector),
            Datum::Entity(id) => call.value(*id),
            Datum::Dimension(id) => call.value(*id),
            Datum::Block(at) => call.value(*at),
            Datum::Blocks(list) => call.value(list.clone()),
            Datum::Permutation(block) => call.value(block.clone()),
            Datum::Item(stack) => call.value(stack.clone()),
            Datum::Effect(entity, kind) => call.value((*entity, *kind)),
            Datum::Damage(source) => call.value(source),
            Datum::Piston(at) => call.cx.api().piston(call, *at),
            Datum::Clock(name) => call.cx.api().clock(call, name.clone()),
            Datum::TimeMarker(names) => call.value(New("TimeMarker", (**names).clone())),
            Datum::List(items) => call.array(items.iter(), |item| call.value(item)),
            Datum::Object(class, fields) => {
                call.value(New(class, EventData::ended(Record::clone(fields))))
            }
            Datum::Record(record) => {
                let object = call.cx.realm.record(&[])?;
                for (name, value) in &record.0 {
                    call.cx.realm.define(
                        object,
                        Key::Text(name),
                        Property::Plain(call.value(value)?),
                    )?;
                }
                Ok(object)
            }
        }
    }
}

impl<T: ScriptEnum> IntoScript for T {
    #[inline]
    fn into_script(self, call: &Call<'_, '_>) -> Result<Value> {
        call.value(match call.cx.script.is_v1() {
            true => call.cx.api().enum_value_to_v1(T::NAME, self.spelling()),
            false => self.spelling(),
        })
    }
}

impl<T: IntoScript> IntoScript for Option<T> {
    #[inline]
    fn into_script(self, call: &Call<'_, '_>) -> Result<Value> {
        self.map_or(Ok(Value::UNDEFINED), |value| call.value(value))
    }
}

impl<T: IntoScript> IntoScript for Vec<T> {
    fn into_script(self, call: &Call<'_, '_>) -> Result<Value> {
        call.array(self.into_iter(), |item| call.value(item))
    }
}
