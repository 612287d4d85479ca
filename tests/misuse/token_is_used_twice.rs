use beforehand::actions::children::Listener;

fn main() {
    Listener::new("twins", |birth| {
        let mut children = birth.children();
        let pig = children.construct("pig")?;
        children.append(pig)?;
        children.append(pig)?;
        Ok(())
    });
}
