//! Listeners for [pending children](crate::actions::children) in WebAssembly, on wasmtime.
//!
//! A guest exports `memory` and `listen`, and may import the functions of the module `beforehand`
//! and nothing else. `docs/hosts/children.md` has the ABI.
//!
//! ```
//! use beforehand::{actions::Split, pipeline::Pipeline, wasm};
//!
//! let guest = r#"(module (memory (export "memory") 0) (func (export "listen") (result i32) i32.const 1))"#;
//! let runtime = wasm::Runtime::new(wasm::Limits::default())?;
//! Pipeline::new().listen::<Split>(runtime.listener("no splits", guest.as_bytes())?);
//! # Ok::<(), beforehand::Error>(())
//! ```

mod abi;

use std::cell::Cell;
use std::rc::Rc;

use wasmtime::{
    Config, Engine, InstancePre, Linker, Module, ResourceLimiter, Store, Trap, TypedFunc,
};

use self::abi::State;
use crate::actions::children::{Birth, Listener};
use crate::debug::debug_fields;
use crate::host::Name;
use crate::limits::{MAX_WASM_MODULE_BYTES, MAX_WASM_TABLE_ELEMENTS};
use crate::{Error, ErrorKind};

/// The stack that the calls which a guest makes to the host need beyond its own.
const HOST_CALL_STACK_BYTES: usize = 64 << 10;

/// How long and how large one guest may run. Past a limit it traps, which vetoes the action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// The work of one call, and of starting an instance. An instruction is about 1, and a call to
    /// the host 1,000 and its bytes. Unlike a clock, this stops a guest at the same place in every run.
    pub fuel: u64,
    /// The size of its memory, in bytes.
    pub memory: usize,
    /// Its stack, in bytes. If the calling thread does not have that much left, the call fails.
    pub stack: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Self { fuel: 10_000_000, memory: 16 << 20, stack: 256 << 10 }
    }
}

/// Compiles guests. One serves any number of listeners and worlds on its thread.
pub struct Runtime {
    linker: Linker<State>,
    limits: Limits,
}

debug_fields!(Runtime: limits);

impl Runtime {
    /// A runtime whose guests have these limits. It installs no signal handler and starts no thread.
    ///
    /// # Errors
    /// [`ErrorKind::Engine`] if wasmtime does not support this machine, or the limits.
    pub fn new(limits: Limits) -> Result<Self, Error> {
        let mut config = Config::new();
        config.consume_fuel(true).max_wasm_stack(limits.stack).signals_based_traps(false);
        config.memory_reservation(limits.memory as u64).memory_reservation_for_growth(0);
        let linker = Engine::new(&config).and_then(|engine| abi::linker(&engine));
        Ok(Self { linker: linker.map_err(|error| describe(ErrorKind::Engine, &error))?, limits })
    }

    /// Compiles a module, binary or text, and starts it as a listener named `name`.
    ///
    /// Its memory lasts from call to call. After a trap, the next call starts it afresh.
    ///
    /// # Errors
    /// It is larger than [`MAX_WASM_MODULE_BYTES`], is not valid, imports something unknown, lacks
    /// an export, or traps or passes a limit as it starts.
    pub fn listener(&self, name: impl Into<Name>, module: &[u8]) -> Result<Listener, Error> {
        let name = name.into();
        let (guest, first) = self.load(module).map_err(|error| error.prefixed(&name))?;
        let running = Cell::new(Some(first));
        Ok(Listener::new(name, move |birth| {
            let mut instance = running.take().map_or_else(|| guest.start(), Ok)?;
            guest.call(&mut instance, birth)?;
            running.set(Some(instance));
            Ok(())
        }))
    }

    fn load(&self, bytes: &[u8]) -> Result<(Guest, Instance), Error> {
        if bytes.len() > MAX_WASM_MODULE_BYTES {
            let message = format!("a module has at most {MAX_WASM_MODULE_BYTES} bytes");
            return Err(Error::new(ErrorKind::Limit, message));
        }
        let module = Module::new(self.linker.engine(), bytes);
        let module = module.map_err(|error| describe(ErrorKind::Syntax, &error))?;
        let linked = self.linker.instantiate_pre(&module);
        let linked = linked.map_err(|error| describe(ErrorKind::Import, &error))?;
        let guest = Guest { linked, limits: self.limits };
        guest.start().map(|instance| (guest, instance))
    }
}

struct Guest {
    linked: InstancePre<State>,
    limits: Limits,
}

struct Instance {
    store: Store<State>,
    listen: TypedFunc<(), i32>,
}

impl Guest {
    /// wasmtime trusts the thread to have the whole of the guest's stack.
    fn check_stack(&self) -> Result<(), Error> {
        if crate::engine::stack_bytes_left()
            .is_some_and(|left| left < self.limits.stack + HOST_CALL_STACK_BYTES)
        {
            return Err(Error::new(
                ErrorKind::Stack,
                "the thread has too little stack left for it",
            ));
        }
        Ok(())
    }

    fn start(&self) -> Result<Instance, Error> {
        self.check_stack()?;
        let mut store =
            Store::new(self.linked.module().engine(), State::new(Room(self.limits.memory)));
        store.limiter(|state| &mut state.limits);
        let started =
            store.set_fuel(self.limits.fuel).and_then(|()| self.linked.instantiate(&mut store));
        let instance = started.map_err(|error| fault(&error))?;
        let lacks = |what| Error::new(ErrorKind::Input, format!("it must export {what}"));
        let listen = instance.get_typed_func(&mut store, "listen");
        let listen =
            listen.map_err(|_| lacks("`listen`, which takes nothing and returns an i32"))?;
        let memory = instance.get_memory(&mut store, "memory").ok_or_else(|| lacks("`memory`"))?;
        store.data_mut().memory = Some(memory);
        Ok(Instance { store, listen })
    }

    fn call(
        &self,
        Instance { store, listen }: &mut Instance,
        birth: &mut Birth<'_>,
    ) -> Result<(), Error> {
        self.check_stack()?;
        let loan = Rc::clone(store.data_mut().next_call());
        let answer = store
            .set_fuel(self.limits.fuel)
            .and_then(|()| loan.lend(birth, || listen.call(store, ())));
        if answer.map_err(|error| fault(&error))? != 0 {
            birth.cancel("");
        }
        Ok(())
    }
}

/// The bytes that a guest's one memory may grow to.
struct Room(usize);

fn within(desired: usize, limit: usize, unit: &str) -> wasmtime::Result<bool> {
    let past = || Error::new(ErrorKind::Memory, format!("it went past its {limit} {unit}"));
    if desired <= limit { Ok(true) } else { Err(past().into()) }
}

impl ResourceLimiter for Room {
    fn memory_growing(
        &mut self,
        _: usize,
        desired: usize,
        _: Option<usize>,
    ) -> wasmtime::Result<bool> {
        within(desired, self.0, "bytes of memory")
    }

    fn table_growing(
        &mut self,
        _: usize,
        desired: usize,
        _: Option<usize>,
    ) -> wasmtime::Result<bool> {
        within(desired, MAX_WASM_TABLE_ELEMENTS, "table entries")
    }

    fn memories(&self) -> usize {
        1
    }

    fn tables(&self) -> usize {
        1
    }
}

fn describe(kind: ErrorKind, error: &wasmtime::Error) -> Error {
    Error::new(kind, format!("{error:#}"))
}

fn fault(error: &wasmtime::Error) -> Error {
    if let Some(limit) = error.downcast_ref::<Error>() {
        return limit.clone();
    }
    let kind = match error.downcast_ref() {
        Some(Trap::OutOfFuel) => ErrorKind::Hang,
        Some(Trap::StackOverflow) => ErrorKind::Stack,
        _ => ErrorKind::Uncaught,
    };
    Error::new(kind, error.root_cause().to_string())
}
