//! Bindings for the page and its worker. Their TypeScript types are generated from these.
//!
//! What passes from one module to the other, such as a job or a record, is opaque bytes to the
//! page. What it stores is in [`store`].

// Each module uses its own part of these.
#![cfg_attr(
    not(all(
        feature = "online",
        feature = "page",
        feature = "reader",
        feature = "saving",
        feature = "screens",
        feature = "worker"
    )),
    allow(dead_code, unused_imports)
)]

mod activities;
mod convert;
#[cfg(any(feature = "online", feature = "page", feature = "screens", feature = "worker"))]
mod language;
#[cfg(any(feature = "online", feature = "page", feature = "screens"))]
mod page;
#[cfg(feature = "reader")]
mod reader;
mod rules_row;
mod store;
#[cfg(feature = "worker")]
mod worker;
