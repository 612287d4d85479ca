//! Text and debug shapes that float in the world. A host gets one whole as the cue `addText` or
//! `addShape`, again under the same id at each change, and then `removeText` or `removeShape`; or,
//! for all of a pack's, `removeAllText` or `removeAllShapes`.

use std::cell::{Cell, RefCell};

use crate::api::binding::declared::Declared;
use crate::api::members::prelude::*;
use crate::host::{Audience, Cue, Datum, DimensionId, Record, TICKS_PER_SECOND, Vec3};

/// What draws one family of shapes, with the names of its cues.
struct Drawer {
    index: usize,
    add: &'static str,
    remove: &'static str,
    remove_all: &'static str,
}

const TEXTS: &Drawer =
    &Drawer { index: 0, add: "addText", remove: "removeText", remove_all: "removeAllText" };
const DEBUG: &Drawer =
    &Drawer { index: 1, add: "addShape", remove: "removeShape", remove_all: "removeAllShapes" };

/// The Rust side of a `TextPrimitive` or a `DebugShape`.
pub(crate) struct Shape {
    drawer: &'static Drawer,
    id: u32,
    /// By the names of its properties.
    pub fields: RefCell<Record>,
    /// If it has been added, how often its pack had removed all of its drawer's shapes by then.
    added: Cell<Option<u32>>,
    /// The tick at which its `totalTimeLeft` started to run.
    since: Cell<u64>,
}

const SHAPE_SETTINGS: [&str; 6] =
    ["attachedTo", "color", "maximumRenderDistance", "rotation", "scale", "visibleTo"];
const SOLIDS: [&str; 7] = [
    "DebugBox",
    "DebugCircle",
    "DebugCone",
    "DebugCylinder",
    "DebugEllipsoid",
    "DebugPyramid",
    "DebugSphere",
];
const TEXT_SETTINGS: [&str; 3] = ["backgroundColorOverride", "depthTest", "useRotation"];

pub(crate) fn register(members: &mut Members) {
    members.class("World").singleton("primitiveShapesManager");
    register_drawer(members.class("PrimitiveShapesManager"), TEXTS);
    register_drawer(members.class("DebugDrawer"), DEBUG);
    register_shape(members.class("DebugShape"));
    register_shape(members.class("PrimitiveShape"));
    properties(members, &[], &["defaultVisibleToAll", "hiddenFrom"]);
    register_text(members, "DebugText", DEBUG);
    register_text(members, "TextPrimitive", TEXTS);
    properties(members, &[], &["backfaceVisible", "lineGapHeight", "textBackfaceVisible"]);
    for class in ["DebugArrow", "DebugLine"] {
        members.class(class).add(
            "constructor",
            move |call: &mut Call, (): (), place: Declared, end: Vec3| {
                construct(call, class, DEBUG, place, Record::default().with("endLocation", end))
            },
        );
    }
    properties(members, &[], &["endLocation"]);
    for class in SOLIDS {
        members.class(class).add("constructor", move |call: &mut Call, (): (), place: Declared| {
            construct(call, class, DEBUG, place, Record::default())
        });
    }
    without_defaults(members.class("DebugBox"), &["bound"]);
    without_defaults(members.class("DebugArrow"), &["headLength", "headRadius", "headSegments"]);
}

fn register_drawer(members: &mut Members, drawer: &'static Drawer) {
    members
        .recorded_only(drawer.add)
        .add(drawer.add, add)
        .recorded_only(drawer.remove)
        .add(drawer.remove, |call: &mut Call, (): (), shape: Native<Shape>| remove(call, shape))
        .recorded_only("removeAll")
        .add("removeAll", move |call: &mut Call, (): ()| remove_all(call, drawer));
}

fn register_shape(members: &mut Members) {
    members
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
}

fn register_text(members: &mut Members, class: &'static str, drawer: &'static Drawer) {
    members
        .class(class)
        .add("constructor", move |call: &mut Call, (): (), place: Declared, text: Declared| {
            let fields = Record::default()
                .with("text", text.0)
                .with("hiddenFrom", Vec::<Datum>::new())
                .with("defaultVisibleToAll", true)
                .with("backfaceVisible", true)
                .with("textBackfaceVisible", false)
                .with("depthTest", false)
                .with("useRotation", false)
                .with("lineGapHeight", 0.0);
            construct(call, class, drawer, place, fields)
        })
        .add("setText", |call: &mut Call, shape: Native<Shape>, text: Declared| {
            shape.set(call, "text", text.0)
        });
    properties(members, &["text"], &TEXT_SETTINGS);
}

/// Settings that can be read only once they have been set.
fn without_defaults(members: &mut Members, settings: &[&'static str]) {
    for &name in settings {
        members.add(name, move |_: &mut Call, shape: Native<Shape>| {
            let value = shape.fields.borrow().get(name).cloned();
            value.ok_or_else(|| Throw::unmodelled("its default is not known"))
        });
    }
    setters(members, settings);
}

fn properties(members: &mut Members, read_only: &[&'static str], settings: &[&'static str]) {
    for &name in read_only.iter().chain(settings) {
        members.add(name, move |_: &mut Call, shape: Native<Shape>| {
            Ok(shape.fields.borrow().get(name).cloned())
        });
    }
    setters(members, settings);
}

fn setters(members: &mut Members, settings: &[&'static str]) {
    for &name in settings {
        members.setter(name, move |call: &mut Call, shape: Native<Shape>, value: Declared| {
            shape.set(call, name, value.0)
        });
    }
}

fn construct(
    call: &mut Call,
    class: &'static str,
    drawer: &'static Drawer,
    place: Declared,
    own: Record,
) -> Result<New<Shape>> {
    let white = ["green", "red", "blue", "alpha"]
        .into_iter()
        .fold(Record::default(), |color, part| color.with(part, 1.0));
    let fields = own
        .with("shape", class)
        .with("color", white)
        .with("rotation", Vec3::default())
        .with("scale", 1.0)
        .with("visibleTo", Vec::<Datum>::new());
    let made = &call.cx.script.session.shapes_made;
    made.update(|count| count.wrapping_add(1));
    let id = made.get();
    let shape = Shape { drawer, id, fields: fields.into(), added: None.into(), since: 0.into() };
    shape.set(call, "location", shape.take_dimension(place))?;
    Ok(New(class, shape))
}

fn clearings(call: &Call, drawer: &Drawer) -> u32 {
    call.cx.script.shape_clearings[drawer.index].get()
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
        Some((self.lifetime()? - ticks as f64 / f64::from(TICKS_PER_SECOND)).max(0.0))
    }

    fn is_showing(&self, call: &Call) -> bool {
        self.added.get() == Some(clearings(call, self.drawer)) && self.time_left(call) != Some(0.0)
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
        call.show(Cue { audience: Audience::Everyone, call: self.drawer.add, args });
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
    shape.added.set(Some(clearings(call, shape.drawer)));
    shape.since.set(call.cx.script.session.tick.get());
    shape.show(call);
    Ok(())
}

fn remove(call: &mut Call, shape: Native<Shape>) -> Result<()> {
    if shape.is_showing(call) {
        let args = vec![shape.id.into()];
        call.show(Cue { audience: Audience::Everyone, call: shape.drawer.remove, args });
    }
    shape.added.set(None);
    Ok(())
}

fn remove_all(call: &mut Call, drawer: &Drawer) -> Result<()> {
    let count = clearings(call, drawer).wrapping_add(1);
    call.cx.script.shape_clearings[drawer.index].set(count);
    call.show(Cue {
        audience: Audience::Everyone,
        call: drawer.remove_all,
        args: vec![pack(call)],
    });
    Ok(())
}
