//! The functions that a guest imports. Each only translates: the checks are those of [`Children`].

use std::rc::Rc;

use wasmtime::{Caller, Engine, Linker, Memory, Result, Trap, format_err};

use super::Room;
use crate::actions::children::{ArenaSlot, Birth, ChildId, Children, Refusal, check_text};
use crate::engine::{Lendable, Lender};
use crate::host::{Audience, Cue, DimensionId, Mob, Name};

const MODULE: &str = "beforehand";
/// The fuel of one call to the host, beside that of its text.
const CALL_FUEL: u64 = 1_000;

pub(super) struct Births;

impl Lendable for Births {
    type Of<'a> = Birth<'a>;
}

pub(super) struct State {
    pub limits: Room,
    pub memory: Option<Memory>,
    loan: Rc<Lender<Births>>,
    /// Counts the calls of `listen`, so that a handle tells which it is from.
    call: u32,
}

impl State {
    pub fn new(limits: Room) -> Self {
        Self { limits, memory: None, loan: Rc::default(), call: 0 }
    }

    pub fn next_call(&mut self) -> &Rc<Lender<Births>> {
        self.call = self.call % i32::MAX as u32 + 1;
        &self.loan
    }
}

type Guest<'a> = Caller<'a, State>;

/// The list, with handles as a guest holds them: the call, the slot and its generation, in 63 bits.
struct List<'a> {
    children: Children<'a>,
    call: u32,
}

impl List<'_> {
    fn handle(&self, ChildId { place, .. }: &ChildId) -> i64 {
        i64::from(self.call) << 32 | i64::from(place.slot) << 16 | i64::from(place.generation)
    }

    fn child(&self, handle: i64) -> Result<ChildId, Refusal> {
        let place = ArenaSlot { slot: (handle >> 16) as u16, generation: handle as u16 };
        (handle >> 32 == i64::from(self.call))
            .then(|| self.children.id(place))
            .ok_or(Refusal::Expired)
    }

    fn mob(&self, handle: i64) -> Result<Mob, Refusal> {
        self.children.get(&self.child(handle)?)
    }

    fn update(&mut self, handle: i64, change: impl FnOnce(&mut Mob)) -> Result<i64, Refusal> {
        self.children.edit(&self.child(handle)?)?.update(change).map(|()| 0)
    }
}

fn spend(guest: &mut Guest<'_>, fuel: u64) -> Result<()> {
    let left = guest.get_fuel()?.checked_sub(fuel).ok_or(Trap::OutOfFuel)?;
    guest.set_fuel(left)
}

fn with_birth<T>(guest: &mut Guest<'_>, body: impl FnOnce(&mut Birth<'_>) -> T) -> Result<T> {
    spend(guest, CALL_FUEL)?;
    guest.data().loan.borrow(body).ok_or_else(|| format_err!("it called the host outside `listen`"))
}

/// Gives what `body` does, or the number of its refusal below 0.
fn with_list(
    guest: &mut Guest<'_>,
    body: impl FnOnce(&mut List<'_>) -> Result<i64, Refusal>,
) -> Result<i64> {
    let call = guest.data().call;
    let answer = with_birth(guest, |birth| body(&mut List { children: birth.children(), call }))?;
    Ok(answer.unwrap_or_else(|refusal| -(refusal as i64)))
}

fn bytes<'a>(guest: &'a mut Guest<'_>, start: u32, length: u32) -> Result<&'a mut [u8]> {
    spend(guest, length.into())?;
    let all = guest.data().memory.map(|memory| memory.data_mut(guest)).unwrap_or_default();
    let wanted = all.get_mut(start as usize..).and_then(|rest| rest.get_mut(..length as usize));
    Ok(wanted.ok_or(Trap::MemoryOutOfBounds)?)
}

fn text(guest: &mut Guest<'_>, start: u32, length: u32) -> Result<Name> {
    Ok(Name::new(str::from_utf8(bytes(guest, start, length)?)?))
}

/// The 40 bytes of a `Mob`, little-endian: x, y and z as `f64`, the yaw as `f32`, the age as `i32`,
/// the dimension as `u32`, and the size and the colour as `i16`, which are -1 for none.
struct Fields([u8; Self::BYTES as usize]);

impl Fields {
    const BYTES: u32 = 40;

    fn of(Mob { info, yaw, age, size, color, .. }: &Mob) -> Self {
        let [size, color] = [size, color].map(|value| value.map_or(-1, i16::from).to_le_bytes());
        let at = [info.location.x, info.location.y, info.location.z].map(f64::to_le_bytes);
        let words =
            [yaw.to_le_bytes(), age.to_le_bytes(), u32::from(info.dimension.0).to_le_bytes()];
        let mut all =
            at.as_flattened().iter().chain(words.as_flattened()).chain(&size).chain(&color);
        Self(std::array::from_fn(|_| all.next().copied().unwrap_or_default()))
    }

    fn at<const N: usize>(&self, offset: usize) -> [u8; N] {
        std::array::from_fn(|index| self.0[offset + index])
    }

    /// A number that does not fit becomes one that is sure to be refused.
    fn apply(&self, mob: &mut Mob) {
        let at = &mut mob.info.location;
        [at.x, at.y, at.z] = [0, 8, 16].map(|offset| f64::from_le_bytes(self.at(offset)));
        (mob.yaw, mob.age) = (f32::from_le_bytes(self.at(24)), i32::from_le_bytes(self.at(28)));
        mob.info.dimension =
            DimensionId(u32::from_le_bytes(self.at(32)).try_into().unwrap_or(u16::MAX));
        [mob.size, mob.color] = [36, 38].map(|offset| match i16::from_le_bytes(self.at(offset)) {
            -1 => None,
            value => Some(value.try_into().unwrap_or(u8::MAX)),
        });
    }
}

/// Writes what `show` makes of a child to a guest's buffer, as much as fits, and gives its length.
fn output<T: AsRef<[u8]>>(
    guest: &mut Guest<'_>,
    (handle, start, room): (i64, u32, u32),
    show: impl FnOnce(Mob) -> T,
) -> Result<i64> {
    let mut shown = None;
    let answer =
        with_list(guest, |list| Ok(shown.insert(show(list.mob(handle)?)).as_ref().len() as i64))?;
    if let Some(shown) = shown {
        bytes(guest, start, room)?
            .iter_mut()
            .zip(shown.as_ref())
            .for_each(|(to, from)| *to = *from);
    }
    Ok(answer)
}

pub(super) fn linker(engine: &Engine) -> Result<Linker<State>> {
    let mut linker = Linker::new(engine);
    define_list(&mut linker)?;
    define_editor(&mut linker)?;
    linker.func_wrap(MODULE, "send_message", |mut guest: Guest<'_>, start: u32, length: u32| {
        let cue = Cue::message(Audience::Everyone, text(&mut guest, start, length)?);
        write(&mut guest, |birth| birth.world_mut().map(|world| world.show(cue)).ok())
    })?;
    linker.func_wrap(
        MODULE,
        "tag_parent",
        |mut guest: Guest<'_>, index: u32, start: u32, length: u32| {
            let tag = text(&mut guest, start, length)?;
            if let Err(refusal) = check_text(&tag) {
                return Ok(-(refusal as i64));
            }
            write(&mut guest, |birth| {
                let parent = *birth.parents().get(index as usize)?;
                birth.ops().ok()?.add_tag(parent, tag).ok().map(drop)
            })
        },
    )?;
    Ok(linker)
}

/// Writes to the world, inside the action's savepoint. That costs the host more than an edit does.
fn write(guest: &mut Guest<'_>, body: impl FnOnce(&mut Birth<'_>) -> Option<()>) -> Result<i64> {
    spend(guest, 9 * CALL_FUEL)?;
    Ok(with_birth(guest, body)?.map_or(-(Refusal::Unsupported as i64), |()| 0))
}

fn define_list(linker: &mut Linker<State>) -> Result<()> {
    linker.func_wrap(MODULE, "count", |mut guest: Guest<'_>| {
        with_list(&mut guest, |list| Ok(list.children.len() as i64))
    })?;
    linker.func_wrap(MODULE, "child", |mut guest: Guest<'_>, index: u32| {
        with_list(&mut guest, |list| Ok(list.handle(&list.children.at(index as usize)?)))
    })?;
    linker.func_wrap(MODULE, "construct", |mut guest: Guest<'_>, start: u32, length: u32| {
        let kind = text(&mut guest, start, length)?;
        with_list(&mut guest, |list| {
            list.children.construct(&kind).map(|token| list.handle(token.id()))
        })
    })?;
    linker.func_wrap(MODULE, "append", |mut guest: Guest<'_>, child: i64| {
        with_list(&mut guest, |list| {
            let token = list.children.claim(&list.child(child)?)?;
            list.children.append(token).map(|_| 0)
        })
    })?;
    linker.func_wrap(MODULE, "replace", |mut guest: Guest<'_>, old: i64, new: i64| {
        with_list(&mut guest, |list| {
            let token = list.children.claim(&list.child(new)?)?;
            list.children.replace(&list.child(old)?, token).map(|_| 0)
        })
    })?;
    linker.func_wrap(MODULE, "remove", |mut guest: Guest<'_>, child: i64| {
        with_list(&mut guest, |list| list.children.remove(&list.child(child)?).map(|()| 0))
    })?;
    Ok(())
}

fn define_editor(linker: &mut Linker<State>) -> Result<()> {
    linker.func_wrap(
        MODULE,
        "kind",
        |mut guest: Guest<'_>, child: i64, start: u32, room: u32| {
            output(&mut guest, (child, start, room), |mob| mob.info.kind.id().to_string())
        },
    )?;
    linker.func_wrap(MODULE, "get", |mut guest: Guest<'_>, child: i64, start: u32| {
        output(&mut guest, (child, start, Fields::BYTES), |mob| Fields::of(&mob).0)
            .map(|answer| answer.min(0))
    })?;
    linker.func_wrap(MODULE, "set", |mut guest: Guest<'_>, child: i64, start: u32| {
        let fields = Fields((&*bytes(&mut guest, start, Fields::BYTES)?).try_into()?);
        with_list(&mut guest, |list| list.update(child, |mob| fields.apply(mob)))
    })?;
    linker.func_wrap(
        MODULE,
        "set_name_tag",
        |mut guest: Guest<'_>, child: i64, start: u32, length: u32| {
            let name = text(&mut guest, start, length)?;
            with_list(&mut guest, |list| list.update(child, |mob| mob.name_tag = name))
        },
    )?;
    linker.func_wrap(
        MODULE,
        "add_tag",
        |mut guest: Guest<'_>, child: i64, start: u32, length: u32| {
            let tag = text(&mut guest, start, length)?;
            with_list(&mut guest, |list| {
                list.children.edit(&list.child(child)?)?.add_tag(&tag).map(i64::from)
            })
        },
    )?;
    Ok(())
}
