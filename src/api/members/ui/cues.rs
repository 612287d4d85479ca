//! Calls that only show something: messages, sounds, music, particles, animations and the camera.

use std::cell::RefCell;
use std::rc::Rc;

use crate::api::binding::declared::Declared;
use crate::api::members::block::basics::require_loaded;
use crate::api::members::player::basics::PlayerPart;
use crate::api::members::prelude::*;
use crate::host::{Audience, Cue, Datum, DimensionId, EntityId, Name, Record, Vec3};
use crate::limits::MAX_MOLANG_VARIABLES;

const CAMERA_PRESETS: [&str; 7] = [
    "control_scheme_camera",
    "first_person",
    "fixed_boom",
    "follow_orbit",
    "free",
    "third_person",
    "third_person_front",
];

pub(crate) fn register(members: &mut Members) {
    members.class("World").cues(&["sendMessage", "stopMusic"]);
    members.cues(&["broadcastClientMessage"]);
    members.class("Entity").cues(&["playAnimation"]);
    members.class("Player").cues(&["sendMessage", "stopMusic"]);
    members.cues(&["postClientMessage", "setPropertyOverrideForEntity"]);
    members.cues(&["removePropertyOverrideForEntity", "clearPropertyOverridesForEntity"]);
    for class in ["World", "Player"] {
        for name in ["playMusic", "queueMusic"] {
            let check = |_: &mut Call, cue: &mut Cue| refuse_negative(cue, "fade");
            members.class(class).cue_with(name, check);
        }
    }
    for class in ["Dimension", "Player"] {
        members.class(class).cues(&["stopSound", "stopAllSounds"]);
        members.cue_with("spawnParticle", check_particle_place);
        members.cue_with("playSound", start_sound);
    }
    members.class("SoundInstance").cues(&["sound.fade", "sound.pause", "sound.resume"]);
    members.cues(&["sound.seekTo", "sound.setPitch", "sound.setVolume", "sound.stop"]);
    members.class("Camera").cues(&["camera.stopShaking", "camera.clear", "camera.playAnimation"]);
    members.cue_with("camera.addShake", check_shake);
    members.cues(&["camera.attachToEntity", "camera.fade", "camera.setFov"]);
    for name in ["camera.setCamera", "camera.setCameraWithEase", "camera.setDefaultCamera"] {
        members.cue_with(name, check_preset);
    }
    for class in ["CatmullRomSpline", "LinearSpline"] {
        register_spline(members, class);
    }
    members
        .class("MolangVariableMap")
        .add("constructor", |_: &mut Call, (): ()| {
            Ok(New("MolangVariableMap", Variables::default()))
        })
        .add("setSpeedAndDirection", set_speed_and_direction);
    for name in ["setColorRGB", "setColorRGBA", "setFloat", "setVector3"] {
        members.add(name, |_: &mut Call, map: Native<Variables>, name: Name, value: Declared| {
            set_variable(&map, name, value.0)
        });
    }
}

/// A spline only holds its points, and a cue gets it as a record.
fn register_spline(members: &mut Members, class: &'static str) {
    const POINTS: &str = "controlPoints";
    type Spline = Native<RefCell<Record>>;
    members
        .class(class)
        .add("constructor", move |_: &mut Call, (): ()| {
            let fields = Record::default().with("spline", class).with(POINTS, Vec::<Datum>::new());
            Ok(New(class, RefCell::new(fields)))
        })
        .add(POINTS, |_: &mut Call, spline: Spline| Ok(spline.borrow().get(POINTS).cloned()))
        .setter(POINTS, |_: &mut Call, spline: Spline, Declared(points)| {
            spline.borrow_mut().set(POINTS, points);
            Ok(())
        });
}

impl Members {
    /// Models methods as recorded only: each checks its arguments against the typings and goes to
    /// the host as a [`Cue`]. A name is the cue's, and the method's is its part after any dot.
    pub(crate) fn cues(&mut self, names: &[&'static str]) -> &mut Self {
        names.iter().fold(self, |members, name| members.cue_with(name, |_, _| Ok(Value::UNDEFINED)))
    }

    /// Like [`Self::cues`]; `first` may refuse the cue or add to it, and gives the method's result.
    pub(crate) fn cue_with(
        &mut self,
        name: &'static str,
        first: fn(&mut Call, &mut Cue) -> Result<Value>,
    ) -> &mut Self {
        let method = name.rsplit('.').next().unwrap_or(name);
        self.recorded_only(method).add_raw(method, move |cx, member, invocation| {
            let args = (0..invocation.args.len() as u8)
                .map(|index| Ok(cx.argument::<Declared>(member, invocation, index)?.0));
            let args = args.collect::<Result<_>>()?;
            cx.with_world(|call| {
                let mut cue = Cue { audience: Audience::Everyone, call: name, args };
                address(call, invocation, &mut cue)?;
                let result = first(call, &mut cue)?;
                call.show(cue);
                Ok(result)
            })
        })
    }
}

/// Makes the cue one for those whom its receiver stands for.
fn address(call: &Call, invocation: &Invocation<'_>, cue: &mut Cue) -> Result<()> {
    if let Some(entity) = EntityId::receive(invocation) {
        entity.check(call)?;
        cue.audience = Audience::Entity(entity);
    } else if let Some(part) = PlayerPart::receive(invocation) {
        part.check(call)?;
        cue.audience = Audience::Entity(part.0);
    } else if let Some(dimension) = DimensionId::receive(invocation) {
        cue.audience = Audience::Dimension(dimension);
    } else if let Some(sound) = Native::<Sound>::receive(invocation) {
        cue.audience = sound.audience;
        cue.args.insert(0, sound.id.clone().into());
    }
    Ok(())
}

/// The Rust side of a `SoundInstance`.
struct Sound {
    id: Name,
    audience: Audience,
}

/// The sound's id goes last in the cue, so that the host can tell which sound later cues mean.
fn start_sound(call: &mut Call, cue: &mut Cue) -> Result<Value> {
    refuse_negative(cue, "volume")?;
    let started = &call.cx.script.session.sounds_started;
    started.update(|count| count + 1);
    let id = Name::from(started.get().to_string());
    let recipient = if let Audience::Entity(player) = cue.audience { Some(player) } else { None };
    let own_fields = [
        ("soundEventId", call.value(cue.args.first().cloned())?),
        ("recipient", call.value(recipient)?),
        ("id", call.value(id.clone())?),
        ("durationInfo", Value::UNDEFINED),
    ];
    cue.args.resize(if recipient.is_some() { 2 } else { 3 }, Datum::Undefined);
    cue.args.push(id.clone().into());
    let sound = Rc::new(Sound { id, audience: cue.audience });
    Ok(call.cx.instance(call.cx.class_id("SoundInstance")?, sound, &own_fields)?)
}

fn check_particle_place(call: &mut Call, cue: &mut Cue) -> Result<Value> {
    let dimension = match cue.audience {
        Audience::Dimension(dimension) => dimension,
        Audience::Entity(player) => call.entity(player)?.dimension,
        Audience::Everyone => DimensionId::OVERWORLD,
    };
    if let Some(&Datum::Vector(location)) = cue.args.get(1) {
        require_loaded(call, dimension, location)?;
    }
    Ok(Value::UNDEFINED)
}

fn check_preset(call: &mut Call, cue: &mut Cue) -> Result<Value> {
    let preset = Name::namespaced(&cue.text());
    let is_vanilla =
        preset.strip_prefix("minecraft:").is_some_and(|it| CAMERA_PRESETS.contains(&it));
    if is_vanilla || call.definitions().has_camera_preset(&preset) {
        Ok(Value::UNDEFINED)
    } else {
        Err(Throw::error("Invalid camera preset."))
    }
}

/// A number among the options, which are a cue's last argument.
fn option(cue: &Cue, name: &str) -> Option<f64> {
    cue.args.last()?.field(name)?.number()
}

fn refuse_negative(cue: &Cue, name: &str) -> Result<Value> {
    match option(cue, name).filter(|value| *value < 0.0) {
        Some(value) => Err(Throw::property_out_of_bounds(name, value, (0.0, f64::INFINITY))),
        None => Ok(Value::UNDEFINED),
    }
}

fn check_shake(_: &mut Call, cue: &mut Cue) -> Result<Value> {
    const MOST: f64 = 4.0;
    let label = Some("shakeCameraOptions.intensity");
    match option(cue, "intensity").filter(|intensity| *intensity > MOST) {
        Some(value) => Err(Throw::out_of_bounds(0, label, value, (f64::NEG_INFINITY, MOST))),
        None => Ok(Value::UNDEFINED),
    }
}

/// The Rust side of a `MolangVariableMap`, which a cue carries as a record.
type Variables = RefCell<Record>;

fn set_variable(map: &Variables, name: Name, value: Datum) -> Result<()> {
    let mut map = map.borrow_mut();
    if map.0.len() == MAX_MOLANG_VARIABLES && map.get(&name).is_none() {
        return Err(Throw::past_limit("Molang variables in one map", MAX_MOLANG_VARIABLES));
    }
    map.set(name, value);
    Ok(())
}

fn set_speed_and_direction(
    _: &mut Call,
    map: Native<Variables>,
    name: Name,
    speed: f32,
    direction: Vec3,
) -> Result<()> {
    set_variable(
        &map,
        name,
        Record::default().with("speed", speed).with("direction", direction).into(),
    )
}
