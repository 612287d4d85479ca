//! What a child must be, and the refusals.

use crate::host::catalog::EntityType;
use crate::host::{EntityInfo, Mob, World};
use crate::limits::{MAX_CHILDREN, MAX_COORDINATE, MAX_TAG_CHARS};
use crate::{Error, ErrorKind};

/// A cube at the edge of the world splits as anywhere else, so this near a parent is never outside.
const NEAR_PARENT: f64 = 2.0;

/// Why an operation on pending children changed nothing. Its number is that of the WebAssembly ABI.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The handle is from a callback that has ended, or the world has been reloaded since.
    #[error("the child's callback has ended")]
    Expired = 1,
    /// The handle is from another action, in this world or another.
    #[error("the child belongs to another action")]
    Foreign = 2,
    /// The child has been removed or replaced.
    #[error("the child has been removed")]
    Removed = 3,
    /// The child is in the list already.
    #[error("the child is already in the list")]
    Owned = 4,
    /// The child to be replaced is not in the list, or no child has that index.
    #[error("the child is not in the list")]
    Unattached = 5,
    /// A split has [`MAX_CHILDREN`] already, or a breeding has its one.
    #[error("the list is full: a split has at most {MAX_CHILDREN} children, and a breeding one")]
    Full = 6,
    /// There is no such mob, or a child's type was changed.
    #[error("there is no such kind of mob, and a child cannot change its kind")]
    Kind = 7,
    /// The child would leave its parent's dimension.
    #[error("a child stays in its parent's dimension")]
    Dimension = 8,
    /// Its position or yaw would be NaN or infinite.
    #[error("a position and a yaw must be finite")]
    NotFinite = 9,
    /// It would be above, below or beyond the world.
    #[error("the position is outside the world")]
    OutsideWorld = 10,
    /// Its species does not have that size.
    #[error("the species does not have that size")]
    Size = 11,
    /// The child of a breeding would not be a baby.
    #[error("the child of a breeding must be a baby")]
    NotBaby = 12,
    /// Its species does not have that colour.
    #[error("the species does not have that colour")]
    Color = 13,
    /// A tag or a name tag is longer than [`MAX_TAG_CHARS`].
    #[error("a tag or a name tag has at most {MAX_TAG_CHARS} characters")]
    TooLong = 14,
    /// The action would pass [`MAX_PENDING_MOBS`](crate::limits::MAX_PENDING_MOBS) or
    /// [`MAX_ATTACHED_BYTES`](crate::limits::MAX_ATTACHED_BYTES).
    #[error("the action holds too many pending mobs, or too much is attached to them")]
    OverBudget = 15,
    /// The host has nowhere to keep that attachment.
    #[error("the host does not implement the part that this needs")]
    Unsupported = 16,
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Self::new(ErrorKind::Input, refusal.to_string())
    }
}

/// What one action asks of its children.
pub(super) struct ChildConstraints {
    /// The first parent, as the action began.
    pub parent: EntityInfo,
    pub is_breeding: bool,
}

pub(super) fn require(condition: bool, refusal: Refusal) -> Result<(), Refusal> {
    if condition { Ok(()) } else { Err(refusal) }
}

pub(crate) fn check_text(text: &str) -> Result<(), Refusal> {
    require(text.chars().nth(MAX_TAG_CHARS).is_none(), Refusal::TooLong)
}

impl ChildConstraints {
    pub fn capacity(&self) -> usize {
        if self.is_breeding { 1 } else { MAX_CHILDREN }
    }

    /// A child of this kind where the parent is, or a refusal if the kind is no mob.
    pub fn newborn(&self, kind: EntityType) -> Result<Mob, Refusal> {
        require(kind.is_mob() && kind.definition().summonable, Refusal::Kind)?;
        let age = if self.is_breeding { Mob::NEWBORN } else { 0 };
        Ok(Mob { age, ..Mob::new(EntityInfo { kind, ..self.parent }) })
    }

    pub fn check(&self, mob: &Mob, world: &dyn World) -> Result<(), Refusal> {
        let EntityInfo { kind, dimension, location: at } = &mob.info;
        require(*dimension == self.parent.dimension, Refusal::Dimension)?;
        require(
            [at.x, at.y, at.z, mob.yaw.into()].iter().all(|it| it.is_finite()),
            Refusal::NotFinite,
        )?;
        let is_inside = || {
            let heights = world.dimension(*dimension).map(|it| it.heights).unwrap_or_default();
            at.x.abs().max(at.z.abs()) <= MAX_COORDINATE && heights.contains(&at.block().y)
        };
        let is_near = (*at - self.parent.location).length() <= NEAR_PARENT;
        require(is_near || is_inside(), Refusal::OutsideWorld)?;
        let sizes = kind.sizes();
        require(mob.size.map_or(sizes.is_empty(), |size| sizes.contains(&size)), Refusal::Size)?;
        require(mob.color.is_none_or(|color| kind.has_color(color)), Refusal::Color)?;
        require(mob.age < 0 || !self.is_breeding, Refusal::NotBaby)
    }
}
