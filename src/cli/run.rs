//! `beforehand run`.

use std::cell::Cell;
use std::rc::Rc;

use clap::Args;

use super::loaded::Loaded;
use super::options::{Loading, Packs};
use super::output::{Format, Output};
use super::{Exit, hard_stop};
use crate::{Error, ErrorKind, Pack, Report, Sim, Watchdog};

/// Load packs in an empty world, run some ticks, and show what happens
#[derive(Args)]
#[command(
    after_help = "Examples:\n  beforehand run my_pack\n  beforehand run main.ts --ticks 200 --quiet\n  \
                        beforehand run addon.mcaddon --format json"
)]
pub(super) struct Run {
    #[command(flatten)]
    packs: Packs,
    /// How many ticks to run after loading
    #[arg(long, default_value_t = 100, value_name = "N")]
    ticks: u64,
    #[command(flatten)]
    loading: Loading,
    /// Text, or one JSON object a line
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
    /// Leave out the trace of actions, and of the messages and sounds that they show
    #[arg(long)]
    quiet: bool,
}

impl Run {
    pub fn execute(self) -> Exit {
        let output = Output::new(self.format);
        let packs = match self.packs.open(&self.loading) {
            Ok(packs) => packs,
            Err(error) => return output.refuse(&error),
        };
        let loaded: Vec<_> = packs.iter().map(Loaded::of).collect();
        let exit = hard_stop::supervise(move || self.play(packs, output)).unwrap_or_else(|error| {
            output.error(&error);
            if matches!(error.kind(), ErrorKind::Input | ErrorKind::Engine) {
                Exit::BadInput
            } else {
                Exit::Failed
            }
        });
        output.summary(&loaded);
        exit
    }

    fn play(&self, packs: Vec<Pack>, output: Output) -> Result<Exit, Error> {
        let exit = Rc::new(Cell::new(Exit::Clean));
        let status = exit.clone();
        let show = move |report: Report| {
            if let Report::Error(_) = report {
                status.set(Exit::Failed);
            }
            output.report(&report);
        };
        let mut world = Sim::new(self.loading.seed);
        let mut bridge = hard_stop::bridge()
            .engine(self.loading.engine())
            .watchdog(Watchdog::game())
            .seed(self.loading.seed)
            .trace(!self.quiet)
            .on_report(show)
            .build();
        let show_cues = |world: &mut Sim, tick| {
            world.take_cues().iter().filter(|_| !self.quiet).for_each(|cue| output.cue(tick, cue))
        };
        bridge.load(&mut world, packs)?;
        show_cues(&mut world, 0);
        for tick in 1..=self.ticks {
            bridge.tick(&mut world);
            show_cues(&mut world, tick);
        }
        let silent = bridge.silent_subscriptions();
        bridge.shutdown_without_freeing(&mut world);
        show_cues(&mut world, self.ticks);
        if !silent.is_empty() {
            output.note(&format!(
                "subscribed to, but never raised in this run: {}",
                silent.join(", ")
            ));
        }
        Ok(exit.get())
    }
}
