//! saolei's server: races, clubs and sync, and the site. docs/server.md tells how to run it.
//!
//! All that lasts is in the database, so any number of instances can serve one PostgreSQL.

mod accounts;
mod chance;
mod clubs;
mod database;
mod failure;
mod guard;
mod listen;
mod metrics;
mod options;
mod rooms;
mod routes;
mod shared;
mod socket;
mod sync;
mod upkeep;

use std::io::Write;
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use clap::Parser;
use tokio::net::TcpListener;

use database::Database;
use options::Options;
use shared::Shared;

#[tokio::main]
async fn main() -> ExitCode {
    tracing_subscriber::fmt().with_writer(std::io::stderr).init();
    match run(Options::parse()).await {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            let _ = writeln!(std::io::stderr(), "saolei-server: {error:#}");
            ExitCode::FAILURE
        }
    }
}

async fn run(options: Options) -> Result<()> {
    if let Some(file) = &options.backup {
        return database::back_up(&options.database, file).await;
    }
    if let Some(site) = &options.site {
        ensure!(site.join("index.html").is_file(), "{} has no index.html", site.display());
    }
    // Each socket takes a file descriptor, and the usual limit is 1,024.
    let _ = rlimit::increase_nofile_limit(u64::MAX);
    let listener = TcpListener::bind(&options.listen)
        .await
        .with_context(|| format!("cannot listen on {}", options.listen))?;
    let address = listener.local_addr()?;
    let database = Database::open(&options.database).await?;
    let shared = Arc::new(Shared::new(options, database, listen::nearby_address(address)));
    shared.tasks.spawn(upkeep::run(shared.clone()));
    let stop = listen::stop_signal()?;

    let mut greeting = format!("listening on http://{address}\n");
    if let Some(site) = shared.options.public_url.as_ref().or(shared.nearby.as_ref()) {
        greeting += &format!("players open {}\n", site.as_str());
    }
    // Whoever started the server may have stopped reading, which is no reason to end.
    let _ = std::io::stdout().write_all(greeting.as_bytes());
    listen::serve(listener, routes::router(shared.clone()), &shared, stop).await;
    Ok(())
}
