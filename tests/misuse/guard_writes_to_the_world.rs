use beforehand::actions::Hurt;
use beforehand::host::{Health, WorldMut};
use beforehand::pipeline::{Guard, Verdict};

fn main() {
    Guard::<Hurt>::new("healer", |check| {
        WorldMut::set_health(check.world, check.intent.target, Health::full(20.0));
        Verdict::pass()
    });
}
