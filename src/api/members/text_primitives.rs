//! Text that floats in the world. A host gets it whole as the cue `addText`, again under the same
//! id at each change, and then `removeText` or, for every text of a pack, `removeAllText`.

use std::cell::{Cell, RefCell};

use super::prelude::*;
use crate::api::declared::Declared;
use crate::host::{Audience, Cue, Datum, DimensionId, Record, Vec3};

const TICKS_PER_SECOND: f64 = 20.0;

/// The Rust side of a `TextPrimitive`.
pub(super) struct Shape {
    id: u32,
    /// By the names of its properties.
    pub fields: RefCell<Record>,
    /// If it has been added, how often its pack had removed all texts by then.
    added: Cell<Option<u32>>,
    /// The tick at which its `totalTimeLeft` started to run.
    since: Cell<u64>,
}

#[derive(Default)]
struct ShapesMade(u32);

#[derive(Default)]
struct Clearings(u32);

const SHAPE_SETTINGS: [&str; 8] = [
    "attachedTo",
    "color",
    "defaultVisibleToAll",
    "hiddenFrom",
    "maximumRenderDistance",
    "rotation",
    "scale",
    "visibleTo",
];
const TEXT_SETTINGS: [&str; 6] = [
    "backfaceVisible",
    "backgroundColorOverride",
    "depthTest",
    "lineGapHeight",
    "textBackfaceVisible",
    "useRotation",
];

pub(super) fn register(members: &mut Members) {
    members.class("World").singleton("primitiveShapesManager");
    members
        .class("PrimitiveShapesManager")
        .recorded_only("addText")
        .add("addText", add)
        .recorded_only("removeText")
        .add("removeText", |call: &mut Call, (): (), shape: Native<Shape>| remove(call, shape))
        .recorded_only("removeAll")
        .add("removeAll", remove_all);
    members
        .class("PrimitiveShape")
        .add("hasDuration", |_: &mut Call, shape: Native<Shape>| Ok(shape.lifetime().is_some()))
        .add("timeLeft", |call: &mut Call, shape: Native<Shape>| Ok(shape.time_left(call)))
        .setter("timeLeft", |call: &mut Call, shape: Native<Shape>, seconds: Declared| {
            shape.since.set(call.cx.script.session.tick.get());
            shape.set(call, "totalTimeLeft", seconds.0)
        })
        .add("setLocation", |call: &mut Call, shape: Native<Shape>, place: Declared| {
            shape.set(call, "location", shape.take_dimension(place))
        })
        .add("remove", remove);
    properties(members, &["dimension", "location", "totalTimeLeft"], &SHAPE_SETTINGS);
    members
        .class("TextPrimitive")
        .add("constructor", construct)
        .add("setText", |call: &mut Call, shape: Native<Shape>, text: Declared| {
            shape.set(call, "text", text.0)
        });
    properties(members, &["text"], &TEXT_SETTINGS);
}

fn properties(members: &mut Members, read_only: &[&'static str], settings: &[&'static str]) {
    for &name in read_only.iter().chain(settings) {
        members.add(name, move |_: &mut Call, shape: Native<Shape>| {
            Ok(shape.fields.borrow().get(name).cloned())
        });
    }
    for &name in settings {
        members.setter(name, move |call: &mut Call, shape: Native<Shape>, value: Declared| {
            shape.set(call, name, value.0)
        });
    }
}

fn construct(call: &mut Call, (): (), place: Declared, text: Declared) -> Result<New<Shape>> {
    let white = ["green", "red", "blue", "alpha"]
        .into_iter()
        .fold(Record::default(), |color, part| color.with(part, 1.0));
    let fields = Record::default()
        .with("text", text.0)
        .with("color", white)
        .with("rotation", Vec3::default())
        .with("scale", 1.0)
        .with("visibleTo", Vec::<Datum>::new())
        .with("hiddenFrom", Vec::<Datum>::new())
        .with("defaultVisibleToAll", true)
        .with("backfaceVisible", true)
        .with("textBackfaceVisible", true)
        .with("depthTest", false)
        .with("useRotation", false)
        .with("lineGapHeight", 0.0);
    let made = call.cx.script.session.state::<ShapesMade>();
    let id = made.borrow().0.wrapping_add(1);
    made.replace(ShapesMade(id));
    let shape = Shape { id, fields: fields.into(), added: None.into(), since: 0.into() };
    shape.set(call, "location", shape.take_dimension(place))?;
    Ok(New("TextPrimitive", shape))
}

fn clearings(call: &Call) -> u32 {
    call.cx.script.state::<Clearings>().borrow().0
}

impl Shape {
    /// Keeps the dimension of a `DimensionLocation | Vector3`, and gives its coordinates.
    fn take_dimension(&self, place: Declared) -> Datum {
        let Datum::Dimension(dimension) = place.field("dimension") else { return place.0 };
        self.fields.borrow_mut().set("dimension", dimension);
        let part = |axis| place.field(axis).number().unwrap_or_default();
        Vec3::new(part("x"), part("y"), part("z")).into()
    }

    fn lifetime(&self) -> Option<f64> {
        self.fields.borrow().get("totalTimeLeft")?.number()
    }

    fn time_left(&self, call: &Call) -> Option<f64> {
        let ticks =
            self.added.get().map_or(0, |_| call.cx.script.session.tick.get() - self.since.get());
        Some((self.lifetime()? - ticks as f64 / TICKS_PER_SECOND).max(0.0))
    }

    fn is_showing(&self, call: &Call) -> bool {
        self.added.get() == Some(clearings(call)) && self.time_left(call) != Some(0.0)
    }

    fn set(&self, call: &mut Call, name: &'static str, value: Datum) -> Result<()> {
        self.fields.borrow_mut().set(name, value);
        if self.is_showing(call) {
            self.show(call);
        }
        Ok(())
    }

    fn show(&self, call: &mut Call) {
        let args = vec![self.fields.borrow().clone().into(), self.id.into(), pack(call)];
        call.show(Cue { audience: Audience::Everyone, call: "addText", args });
    }
}

fn pack(call: &Call) -> Datum {
    call.cx.script.storage_key().to_owned().into()
}

fn add(
    call: &mut Call,
    (): (),
    shape: Native<Shape>,
    dimension: Option<DimensionId>,
) -> Result<()> {
    if let Some(dimension) = dimension {
        shape.fields.borrow_mut().set("dimension", dimension);
    }
    shape.added.set(Some(clearings(call)));
    shape.since.set(call.cx.script.session.tick.get());
    shape.show(call);
    Ok(())
}

fn remove(call: &mut Call, shape: Native<Shape>) -> Result<()> {
    if shape.is_showing(call) {
        let args = vec![shape.id.into()];
        call.show(Cue { audience: Audience::Everyone, call: "removeText", args });
    }
    shape.added.set(None);
    Ok(())
}

fn remove_all(call: &mut Call, (): ()) -> Result<()> {
    call.cx.script.state::<Clearings>().replace(Clearings(clearings(call).wrapping_add(1)));
    call.show(Cue { audience: Audience::Everyone, call: "removeAllText", args: vec![pack(call)] });
    Ok(())
}
