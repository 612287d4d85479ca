use super::*;

fn surface(beta: bool) -> &'static Surface {
    super::surface(if beta { Versions::beta() } else { Versions::stable() })
}

fn class(beta: bool, name: &str) -> &'static Class {
    surface(beta).class(surface(beta).class_id(name).unwrap())
}

fn member(owner: &str, name: &str, kind: MemberKind) -> &'static Member {
    let members = class(false, owner).members;
    members.iter().find(|member| member.name == name && member.kind == kind).unwrap()
}

#[test]
fn stable_has_the_exports_of_the_released_game() {
    assert_eq!(surface(false).exports(SERVER).unwrap().len(), 559);
    assert_eq!(surface(true).exports(SERVER).unwrap().len(), 592);
    assert!(surface(false).export(SERVER, "ChatSendBeforeEvent").is_none());
    assert!(surface(true).export(SERVER, "ChatSendBeforeEvent").is_some());
    assert!(surface(true).export(SERVER, "Vector3").is_none());
    assert_eq!(class(false, "WorldBeforeEvents").members.len(), 15);
}

#[test]
fn every_export_and_class_is_found_by_its_name() {
    for surface in [surface(false), surface(true)] {
        for (module, exports) in &surface.modules {
            for export in exports {
                assert_eq!(surface.export(module, export.name).unwrap().name, export.name);
            }
        }
        for (id, class) in (0..).zip(surface.classes()) {
            assert_eq!(surface.class_id(class.name), Some(ClassId(id)));
        }
    }
}

/// The figures are those of the `@privilege` tags in the release candidate's typings.
#[test]
fn privileges_match_the_tags_of_the_typings() {
    let is_clock = |text: &str| text.contains("WorldClock") || text.contains("TimeMarker");
    let members: Vec<&Member> = (surface(false).classes().iter())
        .filter(|class| class.module == SERVER && class.name != "EffectTypes")
        .flat_map(|class| class.members)
        .filter(|member| !is_clock(member.class) && !is_clock(member.ty))
        .collect();
    let count = |kind, wanted: fn(&Member) -> bool| {
        members.iter().filter(|member| member.kind == kind && wanted(member)).count()
    };
    assert_eq!(count(MemberKind::Method, |member| !member.allowed_restricted), 364);
    assert_eq!(count(MemberKind::Method, |member| member.allowed_early), 171);
    assert_eq!(count(MemberKind::Getter, |member| member.allowed_early), 101 + 3, "3 untagged");
    assert_eq!(count(MemberKind::Setter, |member| !member.allowed_restricted), 87);
    assert_eq!(count(MemberKind::Getter, |member| !member.allowed_restricted), 0);
    assert_eq!(count(MemberKind::Constructor, |member| !member.allowed_restricted), 0);
    assert_eq!(count(MemberKind::Constructor, |member| member.allowed_early), 0);
}

#[test]
fn privileges_that_the_tags_leave_unsaid() {
    let get = member("EffectTypes", "get", MemberKind::Method);
    assert!(get.is_static && !get.allowed_restricted && !get.allowed_early);
    assert!(member("EntityHurtBeforeEvent", "damage", MemberKind::Setter).allowed_restricted);
    assert!(member("DimensionType", "typeId", MemberKind::Getter).allowed_early);
}

#[test]
fn only_public_constructors_are_members() {
    let required = |name| {
        let mut members = class(false, name).members.iter();
        members.find(|member| member.kind == MemberKind::Constructor).map(|new| new.required)
    };
    assert_eq!(["World", "ItemStack", "ActionFormData"].map(required), [None, Some(1), Some(0)]);
}

#[test]
fn parameters_are_worded_as_in_the_games_errors() {
    let types = |owner, name| -> Vec<&str> {
        member(owner, name, MemberKind::Method).params.iter().map(|param| param.ty).collect()
    };
    assert_eq!(types("System", "runTimeout"), ["Closure: () => void", "number | undefined"]);
    assert_eq!(types("World", "sendMessage"), ["string | RawMessage | (string | RawMessage)[]"]);

    let set_weather = member("Dimension", "setWeather", MemberKind::Method);
    assert_eq!((set_weather.required, set_weather.params[0].ty), (1, "WeatherType"));
    assert_eq!(set_weather.params[0].bounds, None);
    assert_eq!(set_weather.params[1].bounds, Some((1.0, 1_000_000.0)));
}

#[test]
fn classes_are_linked_to_parents_events_and_components() {
    let surface = surface(false);
    let id = |name| surface.class_id(name);
    assert_eq!(class(false, "SimulatedPlayer").parent, id("Player"));
    assert!(class(false, "InvalidEntityError").is_error);
    let signal = id("EntityHurtBeforeEventSignal").unwrap();
    assert_eq!(surface.event_class(signal), id("EntityHurtBeforeEvent"));

    let component = |kind, name| surface.component_class(kind, name);
    assert_eq!(component(ComponentKind::Entity, "inventory"), id("EntityInventoryComponent"));
    assert_eq!(component(ComponentKind::Block, "minecraft:sign"), id("BlockSignComponent"));
    assert_eq!(component(ComponentKind::Item, "health"), None);

    let field = surface.interface_field("EntityQueryOptions", "tags");
    assert_eq!(field, Some("string[] | undefined"), "inherited from EntityFilter");
}

#[test]
fn after_events_drain_in_the_published_order() {
    let names = ["effectAdd", "entityHeal", "entityHurt", "entityDie", "entityRemove", "unknown"];
    assert!(names.map(after_event_rank).is_sorted_by(|a, b| a < b));

    let old = super::surface(Versions::newest(1).unwrap());
    let signals = [
        class(true, "WorldAfterEvents"),
        class(true, "SystemAfterEvents"),
        old.class(old.class_id("WorldAfterEvents").unwrap()),
    ];
    let is_hook = |name: &str| name.starts_with("on");
    for name in order::ORDER.iter().filter(|name| !is_hook(name)) {
        assert!(signals.iter().flat_map(|class| class.members).any(|m| m.name == *name), "{name}");
    }
}

/// A model cannot make an object of a class that the pack's version lacks.
#[test]
fn in_every_version_the_classes_that_members_give_exist() {
    for &server in Version::all(SERVER) {
        let api = super::surface(Versions { server, ..Versions::newest(server.major).unwrap() });
        let own = api.classes().iter().filter(|class| class.module == SERVER && !class.is_error);
        for member in own.flat_map(|class| class.members).filter(|it| !it.ty.contains("=>")) {
            let mut names = member.ty.split(|letter: char| !letter.is_alphanumeric());
            let missing = names.find(|name| {
                surface(true).class_id(name).is_some() && api.class_id(name).is_none()
            });
            assert_eq!(missing, None, "{}.{} in {server}", member.class, member.name);
        }
    }
}
