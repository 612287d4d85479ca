//! Clicks, projectiles, walking and chunks in the built-in world.
#![cfg(feature = "cli")]

use crate::project::{Project, run_in};

#[test]
fn the_gameplay_pack_passes_its_tests() {
    run_in(".", &["test", "--strict", "tests/gameplay"]).assert(0, &["projectiles.test.js"]);
}

#[test]
fn a_failure_in_an_unloaded_chunk_says_how_to_load_it() {
    for reach in ["getBlock(far).typeId", "setBlockType(far, 'stone')"] {
        let test = format!(
            "import {{ world }} from '@minecraft/server'; import {{ test }} from 'beforehand/test';
            const far = {{ x: 900, y: 64, z: 0 }};
            test('far', () => world.getDimension('overworld').{reach});"
        );
        let project = Project::new(&[("far.test.js", &test)]);
        project.run(&["test"]).assert(1, &["x=900, z=0", "sim.loadChunks"]);
    }
}
