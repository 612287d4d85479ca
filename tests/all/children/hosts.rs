//! Native listeners, and hosts that refuse, fail, reload or cannot undo.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use beforehand::ErrorKind;
use beforehand::actions::children::{Birth, ChildId, Listener, Refusal};
use beforehand::limits::{MAX_ATTACHED_BYTES, MAX_NESTED_ACTIONS, MAX_PENDING_MOBS};
use beforehand::pipeline::{Pipeline, Status};

use super::counting_host::{Counted, CountingHost};
use super::*;

impl Scene {
    fn listening(
        callback: impl Fn(&mut Birth<'_>) -> Result<(), beforehand::Error> + 'static,
    ) -> Self {
        let mut scene = Self::new("");
        scene.game.bridge.pipeline().listen::<Split>(Listener::new("tester", callback));
        scene
    }

    /// Splits a slime on a counting host, and gives also the yaws that were offered to that.
    fn split_on(&mut self, prepare: impl FnOnce(&mut CountingHost<'_>)) -> (Outcome, Vec<f32>) {
        let split = dead_slime(&mut self.game.world, 0);
        let mut host = CountingHost::new(&mut self.game.world);
        prepare(&mut host);
        let outcome = self.game.bridge.perform(&mut host, split);
        assert_eq!(host.leaked(), 0);
        (outcome, host.offered)
    }
}

#[test]
fn a_refused_join_affects_that_child_alone() {
    for mut scene in [Scene::new(""), Scene::listening(|_| Ok(()))] {
        let (outcome, offered) = scene.split_on(|host| host.refuses = Some(YAWS[1]));
        assert_eq!((outcome.status(), offered), (Status::Committed, YAWS.to_vec()));
        assert_eq!(scene.yaws(), [YAWS[0], YAWS[2]]);
        let [refusal] = &scene.take("childRefused")[..] else { panic!("it is recorded once") };
        assert_eq!(refusal.get("index"), Some(&1.into()));
    }
}

#[test]
fn a_failed_insertion_is_a_recovery_error_and_is_not_retried() {
    for mut scene in [Scene::new(""), Scene::listening(|_| Ok(()))] {
        assert_eq!(scene.split_on(|host| host.fails_on = Some(YAWS[1])).1, YAWS[..2]);
        assert_eq!((scene.yaws(), scene.take("childFailed").len()), (vec![YAWS[0]], 1));
        let [error] = &scene.game.errors()[..] else { panic!("it is reported once") };
        assert_eq!(error.kind(), ErrorKind::Recovery);
        assert_eq!(error.message(), "mobSplit stopped at child 2 of 3: the disk is full");
    }
}

#[test]
fn a_changed_parent_makes_the_children_stale() {
    let mut scene = Scene::listening(|birth| {
        let parent = birth.parents()[0];
        birth.world_mut()?.tags_mut().unwrap().set_name_tag(parent, "Blob".into());
        birth.world_mut()?.random().unwrap().next_int();
        Ok(())
    });
    let split = dead_slime(&mut scene.game.world, 0);
    assert!(
        scene.game.perform(split).to_string().contains("has changed since the children were built")
    );
    assert_eq!((scene.yaws(), scene.next_draw()), (vec![], NEXT_DRAW));
    assert_eq!(scene.game.world.name_tag(split.parent), "");
}

#[test]
fn a_reload_expires_the_handles_and_the_children() {
    let epoch = Rc::new(Cell::new(0));
    let reload = epoch.clone();
    let mut scene = Scene::listening(move |birth| {
        let first = birth.children().at(0)?;
        reload.set(1);
        assert_eq!(birth.children().remove(&first), Err(Refusal::Expired));
        Ok(())
    });
    let (outcome, offered) = scene.split_on(|host| host.epoch = epoch);
    assert_eq!((outcome.status(), offered), (Status::Vetoed, vec![]));
}

#[test]
fn what_is_done_to_the_hosts_own_mob_is_validated_at_the_end() {
    let mut scene = Scene::listening(|birth| {
        let mut children = birth.children();
        let last = children.at(2)?;
        let mut mob = children.get(&last)?;
        mob.yaw = f32::INFINITY;
        children.edit(&last)?.downcast::<Counted>().unwrap().inner.update(mob);
        Ok(())
    });
    let (outcome, offered) = scene.split_on(|_| {});
    assert_eq!(outcome.to_string(), "vetoed by validation: a position and a yaw must be finite");
    assert!(offered.is_empty());
}

#[test]
fn a_host_with_no_savepoints_lets_listeners_edit_but_not_write() {
    let mut scene = Scene::listening(|birth| {
        assert_eq!(birth.world_mut().err().unwrap().kind(), ErrorKind::Unmodelled);
        let first = birth.children().at(0)?;
        Ok(birth.children().remove(&first)?)
    });
    assert_eq!(scene.split_on(|host| host.has_savepoints = false).1, YAWS[1..]);
}

#[test]
fn later_listeners_see_earlier_edits_but_cannot_use_their_handles() {
    let kept = Rc::new(RefCell::new(None::<ChildId>));
    let found = kept.clone();
    let mut scene = Scene::listening(move |birth| {
        let mut children = birth.children();
        assert_eq!(children.remove(found.borrow().as_ref().unwrap()), Err(Refusal::Expired));
        let first = children.at(0)?;
        Ok(children.edit(&first)?.update(|mob| mob.yaw *= 2.0)?)
    });
    let early = Listener::new("early", move |birth| {
        let first = kept.borrow_mut().insert(birth.children().at(0)?).clone();
        Ok(birth.children().edit(&first)?.update(|mob| mob.yaw = 4.0)?)
    });
    scene.game.bridge.pipeline().listen::<Split>(early.priority(-1));
    scene.split(0);
    assert_eq!(scene.yaws(), [8.0, YAWS[1], YAWS[2]]);
}

#[test]
fn a_handle_of_another_world_is_foreign() {
    let kept = RefCell::new(None::<ChildId>);
    let listener = Listener::new("traveller", move |birth| {
        let own = birth.children().at(0)?;
        kept.replace(Some(own)).map_or(Ok(()), |other| Ok(birth.children().remove(&other)?))
    });
    let outcomes = [(); 2].map(|()| {
        let (mut pipeline, mut world) = (Pipeline::new(), Sim::new(2));
        pipeline.listen::<Split>(listener.clone());
        let split = dead_slime(&mut world, 0);
        pipeline.perform(&mut world, split).to_string()
    });
    assert_eq!(outcomes, ["committed", "vetoed by traveller: the child belongs to another action"]);
}

#[test]
fn the_arena_and_its_attachments_are_bounded() {
    let mut scene = Scene::listening(|birth| {
        let mut children = birth.children();
        let built = (0..).take_while(|_| children.construct("pig").is_ok()).count();
        assert_eq!(
            (built, children.construct("pig").err()),
            (MAX_PENDING_MOBS - 3, Some(Refusal::OverBudget))
        );
        let first = children.at(0)?;
        let mut child = children.edit(&first)?;
        let huge = Property::Text("x".repeat(MAX_ATTACHED_BYTES).into());
        assert_eq!(child.set_property("pack", "key", Some(huge)), Err(Refusal::OverBudget));
        assert_eq!(child.add_tag(&"x".repeat(256)), Err(Refusal::TooLong));
        Ok(())
    });
    scene.split(0);
    assert_eq!(scene.yaws(), YAWS);
}

#[test]
fn nesting_is_bounded() {
    let depth = Rc::new(Cell::new(0));
    let calls = depth.clone();
    let mut scene = Scene::listening(move |birth| {
        calls.set(calls.get() + 1);
        let again = Split::new(birth.parents()[0]);
        let reason = birth.perform(again)?.veto().unwrap().reason.clone();
        birth.cancel(reason);
        Ok(())
    });
    assert_eq!(scene.split(0).veto().unwrap().reason, "too many actions have caused one another");
    assert_eq!(depth.get(), MAX_NESTED_ACTIONS);
}
