//! The data values by which commands and structure files know items.

use super::ItemStack;
use super::catalog::PotionType;

const POTIONS: [&str; 3] = ["lingering_potion", "potion", "splash_potion"];
/// The types whose varieties have no ids of their own.
const VARIED: [&str; 8] = [
    "arrow",
    "banner",
    "bed",
    "empty_map",
    "filled_map",
    "goat_horn",
    "ominous_bottle",
    "suspicious_stew",
];

impl ItemStack {
    /// Sets its wear, its potion, or else its variety.
    pub(crate) fn set_data_value(&mut self, data: u16) {
        // The potions are listed in the order of their data values.
        let potion = PotionType::all().nth(data.into()).filter(|_| self.is_among(&POTIONS));
        match (self.kind.max_durability(), potion) {
            _ if data == 0 => {}
            (Some(most), _) => self.details_mut().damage = most.min(data.into()),
            (None, Some(potion)) => self.details_mut().potion = potion,
            (None, None) if self.is_among(&VARIED) => self.details_mut().data = data,
            (None, None) => {}
        }
    }

    /// What [`set_data_value`](Self::set_data_value) sets.
    pub(crate) fn data_value(&self) -> u32 {
        let details = self.details();
        let potion =
            self.is_among(&POTIONS).then(|| PotionType::all().position(|it| it == details.potion));
        potion.flatten().map_or(details.damage.max(details.data.into()), |index| index as u32)
    }

    fn is_among(&self, ids: &[&str]) -> bool {
        self.kind.id().strip_prefix("minecraft:").is_some_and(|id| ids.contains(&id))
    }
}
