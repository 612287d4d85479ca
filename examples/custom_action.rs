//! An action of the host's own, a purchase, that scripts can veto or reprice.

use beforehand::host::{Event, Name};
use beforehand::pipeline::{Action, Commit, Compute, Field, Slot, SlotKind, SlotSpec, Step};
use beforehand::{Bridge, Pack, Sim};

const SCRIPT: &str = r#"
import { guard, veto, addMultipliedTotal } from "beforehand";

guard("shopBuy", (event) => (event.item === "tnt" ? veto("not for sale") : undefined));
guard("shopBuy", (event) => (event.price > 100 ? { price: addMultipliedTotal(-0.25) } : undefined));
"#;

struct Buy {
    item: Name,
    list_price: f64,
}

impl Buy {
    const PRICE: Slot<Self, f64> = Slot::named("price");
}

impl Action for Buy {
    const NAME: &'static str = "shopBuy";
    const FIELDS: &'static [Field<Self>] = &[Field::new("item", |buy, _| buy.item.clone().into())];
    const SLOTS: &'static [SlotSpec] = &[SlotSpec::new("price", SlotKind::Int).range(0.0, 1e6)];

    fn propose(&self, compute: &mut Compute<'_, Self>) -> Step {
        compute.set(Self::PRICE, self.list_price);
        Ok(())
    }

    fn commit(&self, commit: &mut Commit<'_, Self>) -> Step {
        let price = commit.get(Self::PRICE)?;
        commit.record(Event::new(Self::NAME).with("item", self.item.clone()).with("price", price));
        Ok(())
    }
}

fn main() -> Result<(), beforehand::Error> {
    let (mut world, mut bridge) = (Sim::new(0), Bridge::builder().build());
    bridge.register::<Buy>();
    bridge.load(&mut world, [Pack::from_source("shop.js", SCRIPT)])?;

    for (item, list_price) in [("bread", 4.0), ("elytra", 400.0), ("tnt", 50.0)] {
        println!("{item}: {}", bridge.perform(&mut world, Buy { item: item.into(), list_price }));
    }
    Ok(())
}
