//! How much one address may ask. A whole school may share an address, so these limits are wide.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::num::NonZeroU32;
use std::sync::{Arc, Mutex, PoisonError};

use axum::http::HeaderMap;
use governor::{DefaultDirectRateLimiter, DefaultKeyedRateLimiter, Quota, RateLimiter};
use saolei_online::Problem;

use crate::failure::{Result, require};

const fn count(count: u32) -> NonZeroU32 {
    NonZeroU32::new(count).expect("a quota is not zero")
}

const REQUESTS: Quota = Quota::per_second(count(500)).allow_burst(count(10_000));
/// Rooms, accounts and clubs.
const CREATIONS: Quota = Quota::per_minute(count(6)).allow_burst(count(500));
/// Tries of a pairing code. Against 10,000 live codes of 50 bits, the second rate needs 1,700 years for a hit.
const CODES: Quota = Quota::per_minute(count(20)).allow_burst(count(200));
const ALL_CODES: Quota = Quota::per_minute(count(120)).allow_burst(count(1000));
pub const MESSAGES: Quota = Quota::per_second(count(100)).allow_burst(count(1500));

const CONNECTIONS_EACH: usize = 5000;
const CONNECTIONS: usize = 20_000;

/// Whose request it is. An IPv6 network counts as one address, since a home has a whole one.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Client(IpAddr);

impl Client {
    fn at(address: IpAddr) -> Self {
        Self(match address.to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        })
    }
}

type Connections = Arc<Mutex<(usize, HashMap<Client, usize>)>>;

pub struct Guard {
    proxies: Vec<IpAddr>,
    requests: DefaultKeyedRateLimiter<Client>,
    creations: DefaultKeyedRateLimiter<Client>,
    codes: DefaultKeyedRateLimiter<Client>,
    all_codes: DefaultDirectRateLimiter,
    connections: Connections,
}

/// A connection that is counted until this is dropped.
pub struct Counted {
    pub peer: IpAddr,
    connections: Connections,
}

impl Guard {
    pub fn new(proxies: Vec<IpAddr>) -> Self {
        Self {
            proxies,
            requests: RateLimiter::keyed(REQUESTS),
            creations: RateLimiter::keyed(CREATIONS),
            codes: RateLimiter::keyed(CODES),
            all_codes: RateLimiter::direct(ALL_CODES),
            connections: Connections::default(),
        }
    }

    fn is_proxy(&self, address: IpAddr) -> bool {
        self.proxies.contains(&address.to_canonical())
    }

    /// Each proxy appends the address that it saw, so only the right end of the list can be believed.
    pub fn client(&self, peer: IpAddr, headers: &HeaderMap) -> Client {
        let lists = headers.get_all("x-forwarded-for").iter().filter_map(|it| it.to_str().ok());
        let forwarded = lists.flat_map(|list| list.split(',')).rev();
        let mut chain = [peer].into_iter().chain(forwarded.map_while(|it| it.trim().parse().ok()));
        Client::at(chain.find(|&address| !self.is_proxy(address)).unwrap_or(peer))
    }

    pub fn connect(&self, peer: IpAddr) -> Option<Counted> {
        let (all, each) = &mut *self.connections.lock().unwrap_or_else(PoisonError::into_inner);
        let own = each.get(&Client::at(peer)).copied().unwrap_or(0);
        (*all < CONNECTIONS && (own < CONNECTIONS_EACH || self.is_proxy(peer))).then(|| {
            *all += 1;
            each.insert(Client::at(peer), own + 1);
            Counted { peer, connections: self.connections.clone() }
        })
    }

    pub fn request(&self, client: Client) -> Result<()> {
        require(self.requests.check_key(&client).is_ok(), Problem::TooFast)
    }

    pub fn creation(&self, client: Client) -> Result<()> {
        require(self.creations.check_key(&client).is_ok(), Problem::TooFast)
    }

    /// A right code is counted too. Otherwise the refusal would tell that a code was wrong.
    pub fn pairing_code(&self, client: Client) -> Result<()> {
        let is_allowed = self.codes.check_key(&client).is_ok() && self.all_codes.check().is_ok();
        require(is_allowed, Problem::TooFast)
    }

    pub fn forget_idle(&self) {
        for limiter in [&self.requests, &self.creations, &self.codes] {
            limiter.retain_recent();
            limiter.shrink_to_fit();
        }
    }
}

impl Drop for Counted {
    fn drop(&mut self) {
        let (all, each) = &mut *self.connections.lock().unwrap_or_else(PoisonError::into_inner);
        let client = Client::at(self.peer);
        *all -= 1;
        if let Some(own @ 2..) = each.remove(&client) {
            each.insert(client, own - 1);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_named_proxy_is_believed_and_only_at_the_right_end() {
        let ip = |text: &str| text.parse::<IpAddr>().unwrap();
        let guard = Guard::new(vec![ip("10.0.0.1"), ip("10.0.0.2")]);
        let client = |peer, list: &str| {
            let header = ("x-forwarded-for".parse().unwrap(), list.parse().unwrap());
            guard.client(ip(peer), &HeaderMap::from_iter([header])).0
        };
        assert_eq!(client("192.0.2.7", "192.0.2.1"), ip("192.0.2.7"));
        assert_eq!(client("10.0.0.1", "192.0.2.1, 192.0.2.2, 10.0.0.2"), ip("192.0.2.2"));
        assert_eq!(client("::ffff:10.0.0.1", "192.0.2.1, unknown"), ip("10.0.0.1"));
        assert_eq!(client("2001:db8::5", ""), ip("2001:db8::"));
    }

    #[test]
    fn an_address_has_only_so_many_connections_at_once() {
        let (guard, peer) = (Guard::new(Vec::new()), IpAddr::from([192, 0, 2, 1]));
        let mut held: Vec<_> = std::iter::from_fn(|| guard.connect(peer)).collect();
        assert_eq!(held.len(), CONNECTIONS_EACH);
        assert!(guard.connect([192, 0, 2, 2].into()).is_some());
        held.pop();
        assert!(guard.connect(peer).is_some());
    }
}
