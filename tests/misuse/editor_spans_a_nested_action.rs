use beforehand::actions::Split;
use beforehand::actions::children::Listener;

fn main() {
    Listener::new("nester", |birth| {
        let nested = Split::new(birth.parents()[0]);
        let mut children = birth.children();
        let mut editor = children.edit(&children.at(0)?)?;
        birth.perform(nested)?;
        Ok(editor.update(|mob| mob.yaw = 90.0)?)
    });
}
