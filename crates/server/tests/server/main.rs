//! The real server, with real sockets and the real `saolei`. It runs on SQLite, or as two instances
//! on the PostgreSQL that `SAOLEI_POSTGRES` names. `with-services.sh` sets that up.

#![allow(clippy::unwrap_used)]

mod access;
mod clubs;
mod faults;
mod races;
mod running;
mod site;
mod socket;
mod sync;
mod terminal;
