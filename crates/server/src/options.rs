//! The command line.

use std::net::IpAddr;
use std::path::PathBuf;

use clap::Parser;
use saolei_online::link::Server;

/// Races, clubs and sync for saolei
#[derive(Parser)]
#[command(name = "saolei-server", version, args_override_self = true)]
pub struct Options {
    /// Where to listen. 0.0.0.0:8080 lets the network in, and port 0 picks a free one
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1:8080")]
    pub listen: String,
    /// A SQLite file, or a postgres:// address
    #[arg(long, value_name = "FILE", default_value = "saolei-server.db")]
    #[arg(env = "SAOLEI_DATABASE", hide_env_values = true)]
    pub database: String,
    /// The folder with the browser version. Without it, only the API is served
    #[arg(long, value_name = "DIR")]
    pub site: Option<PathBuf>,
    /// The address that players open, if a proxy stands in front
    #[arg(long, value_name = "URL", value_parser = server)]
    pub public_url: Option<Server>,
    /// A proxy whose X-Forwarded-For is believed. It may be given several times
    #[arg(long = "proxy", value_name = "IP")]
    pub proxies: Vec<IpAddr>,
    /// How much all accounts together may store
    #[arg(long, value_name = "N", default_value_t = 20_480)]
    pub storage_mib: u32,
    /// Copy the SQLite database to this new file, and exit. The server may be running meanwhile
    #[arg(long, value_name = "FILE")]
    pub backup: Option<PathBuf>,
}

fn server(text: &str) -> Result<Server, &'static str> {
    Server::parse(text).ok_or("expected an address such as https://mines.example.org")
}
