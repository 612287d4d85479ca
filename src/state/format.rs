//! The bytes of one saved record.
//!
//! | Bytes | Content |
//! |---|---|
//! | 4 | [`MAGIC`] |
//! | 2 | [`VERSION`], little-endian |
//! | 4 | The CRC-32 of the rest, little-endian |
//! | the rest | MessagePack, with the names of fields and variants |
//!
//! Every later release must read what this one writes: tests/saved holds a sample of each version.
//! Raise the version with any change that an older release would misread or would drop.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{Error, ErrorKind};

const MAGIC: [u8; 4] = *b"BFHD";
const VERSION: u16 = 1;

pub(crate) fn encode<T: Serialize>(value: &T) -> Result<Vec<u8>, Error> {
    let body = rmp_serde::to_vec_named(value)
        .map_err(|cause| Error::new(ErrorKind::Input, cause.to_string()))?;
    let checksum = crc32fast::hash(&body);
    Ok([&MAGIC[..], &VERSION.to_le_bytes(), &checksum.to_le_bytes(), &body].concat())
}

/// The error's message is a clause, for the caller to say what could not be read.
pub(crate) fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Error> {
    let refuse = |why: String| Error::new(ErrorKind::Input, why);
    let damaged =
        || refuse("it is damaged".to_owned()).with_hint("restore the world from a backup");
    let rest = bytes.strip_prefix(&MAGIC).ok_or_else(damaged)?;
    let (version, rest) = rest.split_first_chunk().ok_or_else(damaged)?;
    let version = u16::from_le_bytes(*version);
    if version > VERSION {
        let why =
            format!("its format is version {version}, and this release reads up to {VERSION}");
        return Err(
            refuse(why).with_hint("use the release of beforehand that saved it, or a later one")
        );
    }
    let (checksum, body) = rest.split_first_chunk().ok_or_else(damaged)?;
    if version == 0 || u32::from_le_bytes(*checksum) != crc32fast::hash(body) {
        return Err(damaged());
    }
    rmp_serde::from_slice(body).map_err(|cause| refuse(cause.to_string()))
}
