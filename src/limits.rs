//! Every stated limit on what a script or a file can make the bridge do or hold.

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

/// The scripts, data and inner archives unpacked from one archive, in bytes.
pub const MAX_UNPACKED_BYTES: u64 = 512 << 20;

/// How many times its own size an archive may unpack to, once that is more than 4 MiB.
pub const MAX_ARCHIVE_EXPANSION: u64 = 100;

/// The statements and expressions that `check` follows when it reads one pack.
pub const MAX_READING_STEPS: usize = 10_000_000;

/// On Boa, how many loop turns one call of a function may make for each millisecond of the hang
/// limit. It is more than Boa can run in that time.
pub const BOA_LOOP_TURNS_PER_MILLISECOND: u64 = 50_000;

/// On Boa, how deeply calls may nest. One that a built-in or an accessor makes counts twice.
pub const BOA_CALL_DEPTH: usize = 512;

/// On Boa, how many arguments and variables the calls under way may hold.
pub const BOA_STACK_VALUES: usize = 1 << 20;
