//! Every stated limit on what a script or a file can make the bridge do or hold.

// Files and archives

/// The size of one script or data file, in bytes.
pub const MAX_FILE_BYTES: u64 = 32 << 20;

/// How deeply a script's brackets may nest.
pub const MAX_SOURCE_BRACKETS: usize = 200;

/// How many operators and branches one statement may nest, as in `a + b + …` or `else if`.
pub const MAX_SOURCE_CHAIN: u32 = 5_000;

/// The entries of an archive, with those of the archives inside it.
pub const MAX_ARCHIVE_ENTRIES: usize = 200_000;

/// How deeply archives may nest. A `.mcpack` in a `.mcaddon` is at 2.
pub const MAX_ARCHIVE_NESTING: usize = 3;

/// How many times its own size an archive may unpack to, once that is more than 4 MiB.
pub const MAX_ARCHIVE_EXPANSION: u64 = 100;

/// The scripts, data and inner archives unpacked from one archive, in bytes.
pub const MAX_UNPACKED_BYTES: u64 = 512 << 20;

/// The structure files unpacked from one archive, in bytes. They compress far better than text, so
/// they are counted apart; any past this are listed but cannot be used.
pub const MAX_UNPACKED_STRUCTURE_BYTES: u64 = 64 << 20;

/// How deeply the values of a structure file may nest.
pub const MAX_NBT_NESTING: u32 = 64;

// What a pack's JSON defines

/// How deeply an entity event's steps, and the events that they trigger, may nest.
pub const MAX_EVENT_NESTING: u32 = 128;

/// The steps of one entity event, with those of the events that it triggers.
pub const MAX_EVENT_STEPS: u32 = 10_000;

/// The commands that entity events may queue in one tick. Further ones are dropped, with an error.
pub const MAX_QUEUED_COMMANDS: usize = 10_000;

/// How deeply loot tables may refer to one another. Deeper ones give nothing.
pub const MAX_LOOT_NESTING: u32 = 32;

/// The pools, draws and stacks of one roll of a loot table. It ends there, with what it has.
pub const MAX_LOOT_STEPS: u32 = 4_096;

/// The words and signs of one Molang expression.
pub const MAX_MOLANG_TOKENS: usize = 512;

/// The values of one block state; the game allows 16.
pub const MAX_STATE_VALUES: usize = 256;

/// The width and the height of a pack's entity, in blocks. Larger ones are taken to be this large.
pub const MAX_HITBOX_SIDE: f32 = 64.0;

/// The slots that an entity's file may give its inventory. A larger one gets this many.
pub const MAX_CONTAINER_SLOTS: usize = 4_096;

/// The warnings about one of a pack's JSON files.
pub const MAX_NOTES_ON_A_FILE: usize = 32;

// Running scripts

/// The listeners, guards and custom component hooks of one pack for one event.
pub const MAX_LISTENERS: usize = 10_000;

/// The tasks, jobs, listeners and other values that are kept for one pack.
pub const MAX_CALLBACKS: usize = 1 << 20;

/// The tasks and after-events that one pack's tasks and listeners may cause in one tick. Only work
/// that keeps queueing more of itself gets there. The pack that keeps the chain going is stopped,
/// and those that only listen go on.
pub const MAX_CHAINED_CALLBACKS: u32 = 200_000;

/// The promise jobs that one pack may run in one tick. Then it is stopped.
pub const MAX_PROMISE_JOBS: u32 = 1 << 22;

/// The steps that all `runJob` generators take in one tick, beyond the one that each is owed.
pub const MAX_JOB_STEPS: u32 = 4_096;

/// The bytes that one pack may print in one tick, at 64 for each value beside its text. The rest is
/// dropped, with a warning.
pub const MAX_CONSOLE_BYTES: usize = 16 << 20;

/// The bytes at the end of a thread's stack that scripts may not use, because the API calls that they
/// make need them. A thread with less than twice this much left keeps back half of what it has.
pub const NATIVE_STACK_BYTES: usize = 512 << 10;
/// The hangs and stack overflows that a pack is forgiven by cancelling `watchdogTerminate`.
pub const MAX_FORGIVEN_TRIPS: u32 = 3;

/// How many milliseconds past its hang limit the command waits for a script that cannot be interrupted.
pub const HARD_STOP_MILLISECONDS: u64 = 3_000;

/// The ticks over which a pack's time is averaged for `Watchdog::slow`.
pub const SLOW_AVERAGE_TICKS: u32 = 20;

/// On Boa, how many loop turns one call of a function may make for each millisecond of the hang
/// limit. A turn that does anything takes Boa about that long.
pub const BOA_LOOP_TURNS_PER_MILLISECOND: u64 = 10_000;

/// On Boa, how deeply calls may nest. One that a built-in or an accessor makes counts twice.
pub const BOA_CALL_DEPTH: usize = 512;

/// On Boa, how many arguments and variables the calls under way may hold.
pub const BOA_STACK_VALUES: usize = 1 << 20;

// Arguments

/// The items of one array that a script passes to the API, a replacement list included.
pub const MAX_LIST_LENGTH: u32 = 1 << 20;

/// How deeply the arrays and objects of one argument may nest, as in a raw message.
pub const MAX_ARGUMENT_NESTING: u32 = 64;

/// The bytes of the strings and lists in the arguments of one call.
pub const MAX_ARGUMENT_BYTES: usize = 256 << 20;

// Actions

/// How long a chain of actions that cause one another may be. The next one is vetoed.
pub const MAX_NESTED_ACTIONS: u32 = 64;

/// The `triggerEvent` and `setProperty` calls that may wait for the next tick.
pub const MAX_DEFERRED_ACTIONS: usize = 1 << 20;

/// The transactions that are open inside one another, with the savepoints of listeners that write.
pub const MAX_NESTED_TRANSACTIONS: usize = 128;

/// The entries that the change log holds for a reader that has fallen behind. Older ones are
/// dropped, and counted in [`Cursor::missed`](crate::pipeline::Cursor::missed).
pub const MAX_LOG_ENTRIES: usize = 1 << 21;

/// The power of an explosion; the game's own bound.
pub const MAX_EXPLOSION_POWER: f32 = 1_000.0;

/// The power up to which an explosion's rays are offloaded. The blocks in reach of a stronger one
/// would take longer to copy than the rays to cast, so it is computed when it is admitted.
pub const MAX_OFFLOADED_POWER: f32 = 16.0;

// Pending children

/// The children in the list of one split.
pub const MAX_CHILDREN: usize = 64;

/// The mobs that one action holds at a time, in its list or unattached.
pub const MAX_PENDING_MOBS: usize = 256;

/// The tags and dynamic properties written to the pending mobs of one action, in bytes. Each write
/// counts 64 beside its text.
pub const MAX_ATTACHED_BYTES: usize = 4 << 20;

/// The size of a WebAssembly listener's module, in bytes.
pub const MAX_WASM_MODULE_BYTES: usize = 8 << 20;

/// The entries of a WebAssembly listener's table.
pub const MAX_WASM_TABLE_ELEMENTS: usize = 1 << 16;

// Blocks and places

/// The blocks that one call may fill, search, list or copy.
pub const MAX_VOLUME_BLOCKS: u64 = 1 << 22;

/// The blocks that a ray passes through before it is taken to have missed.
pub const MAX_RAY_BLOCKS: usize = 1_024;

/// How far an entity walks in one action, in blocks.
pub const MAX_WALK_BLOCKS: f64 = 100_000.0;

/// How far a ray cast goes, in blocks.
pub const MAX_RAY_LENGTH: f64 = 1_000.0;

/// How far from the origin, in blocks, an entity can be sent; the game's own bound.
pub const MAX_COORDINATE: f64 = 30_000_000.0;

/// The width, height and depth of a structure; the game's own bound.
pub const MAX_STRUCTURE_SIZE: [i32; 3] = [64, 384, 64];

/// The blocks of all of a bridge's structures together.
pub const MAX_STRUCTURE_BLOCKS: u64 = 1 << 23;

/// The chunks in a pack's ticking areas; the game's own bound.
pub const MAX_TICKING_CHUNKS: usize = 300;

/// The ticking areas that `/tickingarea` can make; the game's own bound.
pub const MAX_COMMAND_TICKING_AREAS: usize = 10;

/// The chunks in one area of `/tickingarea`; the game's own bound.
pub const MAX_COMMAND_AREA_CHUNKS: u64 = 100;

/// The dimensions that one pack may add.
pub const MAX_PACK_DIMENSIONS: usize = 1_024;

/// The characters on one side of a sign; the game's own bound.
pub const MAX_SIGN_CHARS: usize = 512;

// Items

/// The characters of an item's name; the game's own bound.
pub const MAX_ITEM_NAME_CHARS: usize = 255;

/// The lines of an item's lore; the game's own bound.
pub const MAX_LORE_LINES: usize = 20;

/// The characters of a line of lore; the game's own bound.
pub const MAX_LORE_LINE_CHARS: usize = 50;

/// The pages of a book; the game's own bound.
pub const MAX_BOOK_PAGES: usize = 50;

/// The characters on a page; the game's own bound.
pub const MAX_BOOK_PAGE_CHARS: usize = 256;

/// The characters of a book's title; the game's own bound.
pub const MAX_BOOK_TITLE_CHARS: usize = 16;

/// The dynamic properties on one item.
pub const MAX_ITEM_PROPERTIES: usize = 4_096;

// Tags, scores and dynamic properties

/// The characters of an entity's tag; the game's own bound.
pub const MAX_TAG_CHARS: usize = 255;

/// The tags on one entity.
pub const MAX_TAGS: usize = 16_384;

/// The bytes of all tags, name tags, objectives and scores in a world, at 64 each beside their text.
pub const MAX_LABEL_BYTES: usize = 128 << 20;

/// The UTF-8 bytes of a dynamic property's string; the game's own bound.
pub const MAX_PROPERTY_BYTES: usize = 32_767;

/// The bytes of one pack's dynamic properties on the world and its entities, at 64 each beside what
/// the game counts.
pub const MAX_STORED_PROPERTY_BYTES: usize = 256 << 20;

// Screens

/// The fogs on a player's stack; the game's own bound.
pub const MAX_FOGS: usize = 16;

/// One pack's waypoints on a player's locator bar. The game's own bound is not documented.
pub const MAX_WAYPOINTS: usize = 64;

/// The bytes of one pack's dynamic properties on one block; the game's own bound.
pub const MAX_BLOCK_PROPERTY_BYTES: usize = 1024;

/// The variables of one `MolangVariableMap`.
pub const MAX_MOLANG_VARIABLES: usize = 1_024;

/// The buttons, controls and other rows of one form.
pub const MAX_FORM_ROWS: usize = 16_384;

/// The forms, of all packs and players, whose promises have not settled.
pub const MAX_OPEN_FORMS: usize = 16_384;

// Commands

/// The parameters of a custom command; the game's own bound.
pub const MAX_COMMAND_PARAMETERS: usize = 8;

/// The UTF-8 bytes of one command.
pub const MAX_COMMAND_BYTES: usize = 1 << 20;

/// The clauses of one `execute`, with those of any that it runs.
pub const MAX_EXECUTE_CLAUSES: u32 = 128;

/// The commands that one call of a function runs, with those of the functions that it calls, to any
/// depth; the game's own bound. The rule `functionCommandLimit` can lower it.
pub const MAX_FUNCTION_COMMANDS: i32 = 10_000;

/// The blocks that one `fill` or `testforblocks` may cover; the game's own bound. A larger one fails.
pub const MAX_COMMAND_BLOCKS: u64 = 32_768;

/// The work of one command line, with its functions. Looking at an entity, a block or a byte of text
/// is one step, and running a command on a target is 16.
pub const MAX_COMMAND_STEPS: usize = 1 << 24;

/// The UTF-8 bytes of the message of a `scriptevent` command; the game's own bound.
pub const MAX_SCRIPT_EVENT_BYTES: usize = 2048;

// The built-in world

/// The entities in the built-in world, with the players who have left it.
pub const MAX_ENTITIES: usize = 250_000;

/// The sections of 16³ blocks that the built-in world stores, at 8 KiB each. The rest of a world
/// that has this many is not loaded.
pub const MAX_SECTIONS: usize = 1 << 16;

/// The messages, sounds and other cues that the built-in world keeps. Older ones are dropped.
pub const MAX_KEPT_CUES: usize = 65_536;

// `test` and `check`

/// The ticks that pass by themselves, an hour's worth, while a test awaits something other than
/// `sim.tick`. Then the test fails.
pub const MAX_IDLE_TEST_TICKS: u64 = 72_000;

/// The console lines, and the distinct problems, that are kept for one test.
pub const MAX_TEST_REPORTS: usize = 1_000;

/// The changes, and the cues and outcomes of each kind, that `sim` keeps for one test. Reading a
/// kind that has had more is an error.
pub const MAX_TEST_HISTORY: usize = 50_000;

/// The statements and expressions that `check` follows when it reads one pack.
pub const MAX_READING_STEPS: usize = 10_000_000;
