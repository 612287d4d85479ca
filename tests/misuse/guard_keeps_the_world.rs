use std::cell::Cell;

use beforehand::actions::Hurt;
use beforehand::host::World;
use beforehand::pipeline::{Guard, Verdict};

fn main() {
    let kept: Cell<Option<&dyn World>> = Cell::new(None);
    Guard::<Hurt>::new("hoarder", move |check| {
        kept.set(Some(check.world));
        Verdict::pass()
    });
}
