use std::cell::Cell;

use beforehand::actions::children::{Children, Editor, Listener};

fn main() {
    let kept: Cell<Option<Editor<'static>>> = Cell::new(None);
    Listener::new("hoarder", move |birth| {
        let children: &mut Children<'_> = Box::leak(Box::new(birth.children()));
        kept.set(Some(children.edit(&children.at(0)?)?));
        Ok(())
    });
}
