//! A bridge stays on its world's thread. The rest of a server, threaded or async, sends it work.

use std::error::Error;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use beforehand::host::CommandSource;
use beforehand::{Bridge, Pack, Report, Sim};

const TICK: Duration = Duration::from_millis(50);
const SCRIPT: &str = r#"
import { world } from "@minecraft/server";

world.beforeEvents.entityHurt.subscribe((event) => console.log(`a hit of ${event.damage}`));
"#;

type Work = Box<dyn FnOnce(&mut Bridge, &mut Sim) + Send>;

/// Reaches one world from any thread or task. The world ends when the last handle is dropped.
#[derive(Clone)]
struct Handle(Sender<Work>);

impl Handle {
    /// Never blocks. An async server uses its runtime's one-shot channel here, and awaits that.
    fn call<R: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Bridge, &mut Sim) -> R + Send + 'static,
    ) -> Receiver<R> {
        let (reply, answer) = mpsc::channel();
        // If the world has ended, `reply` is dropped, and receiving says so.
        _ = self.0.send(Box::new(move |bridge, world| _ = reply.send(work(bridge, world))));
        answer
    }
}

fn start(name: &'static str, pack: Pack) -> (Handle, JoinHandle<Result<(), beforehand::Error>>) {
    let (sender, inbox) = mpsc::channel::<Work>();
    let thread = thread::spawn(move || {
        let show = move |report| match report {
            Report::Console { text, .. } => println!("{name}: {text:?}"),
            other => eprintln!("{name}: {other:?}"),
        };
        let (mut world, mut bridge) = (Sim::new(0), Bridge::builder().on_report(show).build());
        bridge.load(&mut world, [pack])?;
        let mut next_tick = Instant::now() + TICK;
        loop {
            match inbox.recv_timeout(next_tick.saturating_duration_since(Instant::now())) {
                Ok(work) => work(&mut bridge, &mut world),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => break,
            }
            if Instant::now() >= next_tick {
                bridge.tick(&mut world);
                next_tick += TICK;
            }
        }
        bridge.shutdown(&mut world);
        Ok(())
    });
    (Handle(sender), thread)
}

fn main() -> Result<(), Box<dyn Error>> {
    // Clones of a pack share its transpiled scripts.
    let pack = Pack::from_source("watch.js", SCRIPT);
    for (handle, thread) in ["lobby", "arena"].map(|name| start(name, pack.clone())) {
        for line in ["summon cow 0 64 0", "damage @e 3"] {
            let answer = handle.call(move |bridge, world| {
                bridge.run_command(world, &CommandSource::server(), line)
            });
            println!("/{line}: {} succeeded", answer.recv()??.success_count);
        }
        drop(handle);
        thread.join().map_err(|_| "a world panicked")??;
    }
    Ok(())
}
