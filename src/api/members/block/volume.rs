//! `BlockVolume` and `ListBlockVolume`.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::ops::Bound;
use std::rc::Rc;

use crate::api::members::prelude::*;
use crate::api::members::size_estimator::PLACE_BYTES;
use crate::api::runtime::host_memory;
use crate::host::{BlockBox, BlockPos, Vec3};
use crate::limits::MAX_VOLUME_BLOCKS;

/// A set of blocks. Cloning it copies none of them.
#[derive(Clone)]
pub(crate) enum Volume {
    /// A box, by its corners as the script gave them.
    Between([BlockPos; 2]),
    List(Rc<BTreeSet<Ordered>>),
}

/// A place as `[y, z, x]`, so that lists are walked in the same order as boxes.
type Ordered = [i32; 3];
type This = Native<RefCell<Volume>>;
type Positions = Box<dyn Iterator<Item = BlockPos>>;

fn ordered(BlockPos { x, y, z }: BlockPos) -> Ordered {
    [y, z, x]
}

fn place([y, z, x]: Ordered) -> BlockPos {
    BlockPos::new(x, y, z)
}

from_script!(Volume as "BlockVolumeBase", |cx, value| cx.read::<This>(value).map(|volume| volume.borrow().clone()));
into_script!(Volume, |volume, call| {
    let class = if let Volume::List(_) = volume { "ListBlockVolume" } else { "BlockVolume" };
    volume.note_growth(call);
    call.value(New(class, RefCell::new(volume)))
});

impl FromIterator<BlockPos> for Volume {
    fn from_iter<I: IntoIterator<Item = BlockPos>>(positions: I) -> Self {
        Self::List(Rc::new(positions.into_iter().map(ordered).collect()))
    }
}

impl Volume {
    /// The smallest box around it, unless it is empty.
    pub fn bounds(&self) -> Option<BlockBox> {
        match self {
            Self::Between([from, to]) => Some(BlockBox::between(*from, *to)),
            Self::List(set) => set
                .iter()
                .map(|&at| BlockBox::between(place(at), place(at)))
                .reduce(BlockBox::union),
        }
    }

    fn capacity(&self) -> u64 {
        match self {
            Self::Between([from, to]) => BlockBox::between(*from, *to).volume(),
            Self::List(set) => set.len() as u64,
        }
    }

    fn note_growth(&self, call: &Call) {
        if let Self::List(set) = self {
            host_memory::note_growth(call.cx, set.len() * PLACE_BYTES);
        }
    }

    fn contains(&self, pos: BlockPos) -> bool {
        match self {
            Self::Between([from, to]) => BlockBox::between(*from, *to).contains(pos),
            Self::List(set) => set.contains(&ordered(pos)),
        }
    }

    fn into_positions(self) -> Positions {
        match self {
            Self::Between([from, to]) => Box::new(BlockBox::between(from, to).positions()),
            Self::List(set) => {
                let first = set.first().copied();
                let next = move |&last: &Ordered| {
                    set.range((Bound::Excluded(last), Bound::Unbounded)).next().copied()
                };
                Box::new(std::iter::successors(first, next).map(place))
            }
        }
    }

    /// Its blocks, for a call that goes through all of them at once.
    pub fn walk(self) -> Result<Positions> {
        check_count(self.capacity()).map(|()| self.into_positions())
    }
}

fn check_count(count: u64) -> Result<()> {
    if count > MAX_VOLUME_BLOCKS {
        let message =
            format!("A volume of {count} blocks is past the limit of {MAX_VOLUME_BLOCKS}.");
        return Err(Throw::new("RangeError", message));
    }
    Ok(())
}

/// Which end of a ranking by distance is wanted.
#[derive(Clone, Copy)]
pub(crate) enum End {
    Closest = 1,
    Farthest = -1,
}

/// The first `count` blocks by their distance from `origin`.
pub(crate) fn rank(
    positions: impl Iterator<Item = BlockPos>,
    end: End,
    count: u32,
    origin: Vec3,
) -> Vec<BlockPos> {
    let distance = |pos: BlockPos| (pos.corner() - origin).length() * f64::from(end as i32);
    let mut ranked: Vec<_> = positions.map(|pos| (distance(pos), pos)).collect();
    ranked.sort_by(|a, b| a.0.total_cmp(&b.0));
    ranked.into_iter().take(count as usize).map(|(_, pos)| pos).collect()
}

pub(crate) fn register(members: &mut Members) {
    members
        .class("BlockVolumeBase")
        .add("getCapacity", |_: &mut Call, this: This| Ok(this.borrow().capacity()))
        .add("getMin", |_: &mut Call, this: This| Ok(bounds(&this, "minimum location")?.min))
        .add("getMax", |_: &mut Call, this: This| Ok(bounds(&this, "maximum location")?.max))
        .add("getBoundingBox", |_: &mut Call, this: This| bounds(&this, "bounding box"))
        .add("getSpan", |_: &mut Call, this: This| {
            Ok(this.borrow().bounds().map(BlockBox::span).unwrap_or_default())
        })
        .add("isInside", |_: &mut Call, this: This, at: Vec3| {
            Ok(this.borrow().contains(at.block()))
        })
        .add("getClosest", ranker(End::Closest))
        .add("getFarthest", ranker(End::Farthest))
        .add("translate", translate)
        .add("getBlockLocationIterator", |_: &mut Call, this: This| {
            Ok(New("BlockLocationIterator", RefCell::new(this.borrow().clone().into_positions())))
        });
    members
        .class("BlockLocationIterator")
        .add("[Symbol.iterator]", |_: &mut Call, (this, ()): (Value, ())| Ok(this))
        .add("next", |call: &mut Call, positions: Native<RefCell<Positions>>| {
            let next = positions.borrow_mut().next();
            let fields = [("value", call.value(next)?), ("done", Value::bool(next.is_none()))];
            Ok(call.cx.realm.record(&fields)?)
        });
    members
        .class("BlockVolume")
        .add("constructor", |_: &mut Call, (): (), from: Vec3, to: Vec3| {
            Ok(Volume::Between([from.block(), to.block()]))
        })
        .add("from", |_: &mut Call, this: This| corners(&this, |[from, _]| *from))
        .add("to", |_: &mut Call, this: This| corners(&this, |[_, to]| *to))
        .setter("from", |_: &mut Call, this: This, at: Vec3| {
            corners(&this, |[from, _]| *from = at.block())
        })
        .setter("to", |_: &mut Call, this: This, at: Vec3| {
            corners(&this, |[_, to]| *to = at.block())
        })
        .add("doesLocationTouchFaces", |_: &mut Call, this: This, at: Vec3| {
            Ok(this.borrow().bounds().is_some_and(|own| own.has_on_shell(at.block())))
        })
        .add("intersects", intersects);
    members
        .class("ListBlockVolume")
        .add("constructor", |_: &mut Call, (): (), points: Vec<Vec3>| {
            Ok(points.into_iter().map(Vec3::block).collect::<Volume>())
        })
        .add("add", |call: &mut Call, this: This, points: Vec<Vec3>| {
            host_memory::note_growth(call.cx, points.len() * PLACE_BYTES);
            check_count(this.borrow().capacity() + points.len() as u64)?;
            edit_list(&this, points, |set, at| set.insert(at))
        })
        .add("remove", |_: &mut Call, this: This, points: Vec<Vec3>| {
            edit_list(&this, points, |set, at| set.remove(&at))
        });
}

fn bounds(this: &This, wanted: &str) -> Result<BlockBox> {
    let bounds = this.borrow().bounds();
    bounds.ok_or_else(|| Throw::error(format!("Cannot get {wanted} of empty block volume.")))
}

fn corners<R>(this: &This, access: impl FnOnce(&mut [BlockPos; 2]) -> R) -> Result<R> {
    match &mut *this.borrow_mut() {
        Volume::Between(corners) => Ok(access(corners)),
        Volume::List(_) => Err(Throw::stale()),
    }
}

fn edit_list(
    this: &This,
    points: Vec<Vec3>,
    change: fn(&mut BTreeSet<Ordered>, Ordered) -> bool,
) -> Result<()> {
    let Volume::List(set) = &mut *this.borrow_mut() else { return Err(Throw::stale()) };
    let set = Rc::make_mut(set);
    points.into_iter().for_each(|point| _ = change(set, ordered(point.block())));
    Ok(())
}

fn ranker(end: End) -> impl Fn(&mut Call, This, u32, Vec3) -> Result<Vec<BlockPos>> {
    move |_, this, count, origin| Ok(rank(this.borrow().clone().walk()?, end, count, origin))
}

fn translate(_: &mut Call, this: This, delta: Vec3) -> Result<()> {
    let shift = |pos: BlockPos| pos.zip(delta.block(), i32::saturating_add);
    this.replace_with(|volume| match volume {
        Volume::Between(corners) => Volume::Between(corners.map(shift)),
        Volume::List(set) => set.iter().map(|&at| shift(place(at))).collect(),
    });
    Ok(())
}

/// A `BlockVolumeIntersection`: 0 if disjoint, 1 if this one holds the other, and otherwise 2.
fn intersects(_: &mut Call, this: This, other: Volume) -> Result<u8> {
    let (own, other) = (this.borrow().bounds(), other.bounds());
    Ok(match own.zip(other).and_then(|(own, other)| own.intersection(other)) {
        None => 0,
        shared if shared == other => 1,
        Some(_) => 2,
    })
}
