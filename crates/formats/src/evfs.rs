//! EVFS, in which Metasweeper keeps the games of one sitting, each as an EVF.

use crate::bytes::Reader;
use crate::error::{Cause, Result};
use crate::evf;
use crate::limits::MAX_GAMES;
use crate::recording::Recording;

const NAME: &str = "EVFS";

pub(crate) fn read(bytes: &[u8]) -> Result<Vec<Recording>> {
    let mut reader = Reader::new(NAME, bytes);
    let version = reader.u8()?;
    if version != 0 {
        return Err(Cause::Version { format: NAME, version: version.into() }.into());
    }
    let checksum_bytes = reader.u16()?;
    let mut games = Vec::new();
    while !reader.rest().is_empty() {
        if games.len() == MAX_GAMES {
            return Err(Cause::TooManyGames.into());
        }
        let (_file_name, length) = (reader.zstr()?, reader.u32()?);
        games.push(evf::read_from(reader.section(length as usize)?)?);
        reader.take(checksum_bytes.into())?;
    }
    if games.is_empty() { Err(Cause::Empty.into()) } else { Ok(games) }
}
