//! The typings' `@privilege` tags, member by member.

use super::*;

/// With one argument too many, a call that passes the privilege check fails the next one.
const ATTEMPT: &str = "globalThis.attempt = (member, receiver, count) => {
    try { use(member, receiver, Array(Number(count) + 1).fill(0)); return 'nothing' } catch (error) { return error }
};";

#[test]
fn exactly_the_members_that_the_typings_bar_are_refused() {
    for api in [ApiVersion::Stable, ApiVersion::Beta] {
        let mut lab = Lab::new(Sim::new(0), api, ATTEMPT);
        let (mut refused, mut passed) = (0, 0);
        for (class, member) in lab.members() {
            let name = member.native_name();
            // These go unchecked, which is sound only while the typings allow them wherever events exist.
            if member.class.ends_with("BeforeEvent")
                && matches!(member.kind, MemberKind::Getter | MemberKind::Setter)
                && crate::api::game_api::MODELS.model(member).is_none()
            {
                assert!(member.allowed_restricted, "{name}");
                continue;
            }
            let privileges = [
                (Phase::Early, "early", member.allowed_early),
                (RESTRICTED, "restricted", member.allowed_restricted),
                (Phase::Default, "default", true),
            ];
            for (phase, word, is_allowed) in privileges {
                let said = lab.attempt(phase, (class, member), &member.params.len().to_string());
                if is_allowed {
                    assert!(
                        said.contains("Incorrect number of arguments"),
                        "{name}, {word}: {said}"
                    );
                    passed += 1;
                } else {
                    assert_eq!(
                        said,
                        format!("ReferenceError: {name} cannot be used in {word} execution.")
                    );
                    refused += 1;
                }
            }
        }
        assert!(refused > 1_000 && passed > 1_000, "{refused} {passed}");
    }
}
