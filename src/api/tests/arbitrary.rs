//! Every modelled member, called with arbitrary values in each privilege.

use std::collections::BTreeSet;
use std::panic::{AssertUnwindSafe, catch_unwind};

use serde_json::{Map, Value as Json, json};

use super::*;
use crate::api::game_api::MODELS;
use crate::host::{DimensionId, PlayerInfo, PlayersMut, Vec3};
use crate::table::{Surface, Versions, surface};

/// How often each member is called in each privilege. `ARBITRARY_CALLS` asks for more.
const CALLS: usize = 6;

/// The fields of each interface that `ty` leads to.
fn collect_interfaces(surface: &Surface, ty: &str, found: &mut Map<String, Json>) {
    for word in ty.split(|symbol: char| !symbol.is_alphanumeric()) {
        if let Some(fields) = surface.interface(word).filter(|_| !found.contains_key(word)) {
            found.insert(word.to_owned(), json!(fields));
            fields.iter().for_each(|(_, ty)| collect_interfaces(surface, ty, found));
        }
    }
}

fn lab() -> Lab {
    let (surface, mut interfaces) = (surface(Versions::beta()), Map::new());
    let members = surface.classes().iter().flat_map(|class| class.members);
    let params = members.flat_map(|member| member.params);
    params.for_each(|param| collect_interfaces(surface, param.ty, &mut interfaces));
    let source =
        format!("{}const INTERFACES = {};", include_str!("arbitrary.js"), json!(interfaces));
    let mut world = Sim::new(1);
    world.join(PlayerInfo::new("Alex"), DimensionId::OVERWORLD, Vec3::new(0.5, 64.0, 0.5));
    Lab::new(world, ApiVersion::Beta, &source)
}

/// Whether the game lets it write in restricted or early execution. What is only shown is set aside too.
fn is_own_effect(member: &Member) -> bool {
    let writes =
        ["setDynamicPropert", "clearDynamicProperties", "registerClock", "registerCustomDimension"];
    writes.iter().any(|name| member.name.starts_with(name))
}

#[test]
fn nothing_panics_and_only_default_execution_changes_the_world() {
    let calls = std::env::var("ARBITRARY_CALLS").map_or(CALLS, |count| count.parse().unwrap());
    let modelled: Vec<_> =
        lab().members().filter(|(_, member)| MODELS.model(member).is_some()).collect();
    let (mut faults, mut reached) = (BTreeSet::new(), BTreeSet::new());
    // Each class has a world of its own, since its members may well wreck one.
    for of_class in modelled.chunk_by(|a, b| a.0 == b.0) {
        let mut lab = lab();
        for &(class, member) in of_class {
            let types: Vec<_> = member.params.iter().map(|param| param.ty).collect();
            let detail = json!({ "types": types, "calls": calls }).to_string();
            let name = member.native_name();
            for phase in [Phase::Early, RESTRICTED, Phase::Default] {
                lab.world.take_cues();
                let before = lab.world.clone();
                let attempt = || {
                    let said = lab.attempt(phase, (class, member), &detail);
                    if phase == Phase::Default {
                        lab.bridge.tick(&mut lab.world);
                    }
                    said
                };
                match catch_unwind(AssertUnwindSafe(attempt)) {
                    Ok(returned) if returned != "0" => _ = reached.insert(name.clone()),
                    Ok(_) => {}
                    Err(_) => _ = faults.insert(format!("{name} panics")),
                }
                lab.world.take_cues();
                if phase != Phase::Default && !is_own_effect(member) && lab.world != before {
                    faults.insert(format!("{name} writes in {phase:?}"));
                }
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
    // The values are of some use only if most members accept some of them.
    println!("{} of {} members returned", reached.len(), modelled.len());
    assert!(reached.len() * 3 > modelled.len() * 2);
}
