//! What `/metrics` tells Prometheus. Nothing here names a player.

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::registry::Registry;

#[derive(Default)]
pub struct Metrics {
    pub requests: Family<[(&'static str, u16); 1], Counter>,
    pub sockets: Gauge,
    pub rooms: Gauge,
    pub messages: Counter,
    pub slow_readers: Counter,
    pub items: Counter,
}

impl Metrics {
    pub fn text(&self) -> String {
        let mut all = Registry::with_prefix("saolei");
        all.register("requests", "HTTP requests, by status", self.requests.clone());
        all.register("sockets", "Open sockets", self.sockets.clone());
        all.register("rooms", "Rooms that have a socket on this instance", self.rooms.clone());
        all.register("messages", "Messages from sockets", self.messages.clone());
        all.register("slow_readers", "Sockets dropped for not reading", self.slow_readers.clone());
        all.register("items", "Synced items that were stored", self.items.clone());
        let mut text = String::new();
        prometheus_client::encoding::text::encode(&mut text, &all)
            .expect("a string takes any text");
        text
    }
}
