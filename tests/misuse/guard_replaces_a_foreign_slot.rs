use beforehand::actions::{AddEffect, Hurt};
use beforehand::pipeline::{Guard, Verdict};

fn main() {
    Guard::<Hurt>::new("confused", |_| Verdict::<Hurt>::pass().set(AddEffect::DURATION, 20.0));
}
