//! A server's address, and the links that lead to it. A link has its secret in the fragment.

use serde::{Deserialize, Serialize};

use crate::PROTOCOL;
use crate::secret::{Code, Secret};

/// The address of a server's site. It begins with `http://` or `https://`, and ends with a slash.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Server(String);

impl Server {
    /// Takes an address as people type or copy it. Without a scheme, one with a port or made of
    /// digits is taken for a machine nearby, which has no certificate.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim().split(['#', '?']).next()?.trim_end_matches("index.html");
        let (scheme, rest) = text.split_once("://").unwrap_or(("", text));
        let (host, path) = rest.split_once('/').unwrap_or((rest, ""));
        let is_nearby = host == "localhost"
            || host.contains(':')
            || host.chars().all(|it| it.is_ascii_digit() || it == '.');
        let scheme = match scheme.to_ascii_lowercase().as_str() {
            "http" | "ws" => "http",
            "" if is_nearby => "http",
            "https" | "wss" | "" => "https",
            _ => return None,
        };
        let is_host = host.chars().all(|it| it.is_ascii_alphanumeric() || ".-_:[]".contains(it));
        let address = format!("{scheme}://{}/{path}", host.to_ascii_lowercase());
        (is_host && !host.is_empty() && path.chars().all(|it| it.is_ascii_graphic()))
            .then(|| Self(format!("{}/", address.trim_end_matches('/'))))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// As a browser names it in an `Origin` header.
    pub fn origin(&self) -> &str {
        self.0.match_indices('/').nth(2).map_or(&self.0, |(at, _)| &self.0[..at])
    }

    pub fn api(&self, path: &str) -> String {
        format!("{}api/v{PROTOCOL}/{path}", self.0)
    }

    pub fn socket(&self) -> String {
        format!("{}api/socket", self.0.replacen("http", "ws", 1))
    }
}

impl TryFrom<String> for Server {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::parse(&text).ok_or("not the address of a server")
    }
}

#[derive(Clone, PartialEq, Eq)]
pub enum Target {
    Room(Secret),
    Invitation(Secret),
    Pairing(Code),
}

#[derive(Clone, PartialEq, Eq)]
pub struct Link {
    pub server: Server,
    pub target: Target,
}

impl Link {
    /// The link may stand among other words, as in a message from a friend.
    pub fn parse(text: &str) -> Option<Self> {
        let (before, fragment) = text.split_once("#/")?;
        let word =
            before.rsplit(|it: char| !it.is_ascii_graphic() || "<(\"'".contains(it)).next()?;
        let address =
            word.find("http").filter(|_| word.contains("://")).map_or(word, |at| &word[at..]);
        let (kind, rest) = fragment.split_once('/')?;
        let secret = rest.split(|it: char| !it.is_ascii_alphanumeric() && it != '-').next()?;
        let target = match kind {
            "race" => Target::Room(Secret::parse(secret)?),
            "join" => Target::Invitation(Secret::parse(secret)?),
            "pair" => Target::Pairing(Code::parse(secret)?),
            _ => return None,
        };
        Some(Self { server: Server::parse(address)?, target })
    }

    pub fn reveal(&self) -> String {
        let (kind, secret) = match &self.target {
            Target::Room(secret) => ("race", secret.reveal()),
            Target::Invitation(secret) => ("join", secret.reveal()),
            Target::Pairing(code) => ("pair", code.reveal()),
        };
        format!("{}#/{kind}/{secret}", self.server.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_is_read_as_people_type_it() {
        let cases = [
            ("192.168.1.5:8080", Some("http://192.168.1.5:8080/")),
            (" HTTP://LocalHost:8080/#/together\n", Some("http://localhost:8080/")),
            ("example.org/mines/index.html?from=chat", Some("https://example.org/mines/")),
            ("wss://example.org//", Some("https://example.org/")),
            ("[::1]:80", Some("http://[::1]:80/")),
            ("ftp://example.org", None),
            ("https://me:secret@example.org", None),
            ("http://example.org/\u{1b}[2J", None),
            ("", None),
        ];
        for (typed, meant) in cases {
            assert_eq!(Server::parse(typed).as_ref().map(Server::as_str), meant, "{typed}");
        }
        assert_eq!(Server::parse("example.org:81/a/b").unwrap().origin(), "http://example.org:81");
    }

    #[test]
    fn a_link_is_found_in_a_message() {
        let link = format!("http://10.0.0.2:8080/#/race/{}", "5a".repeat(16));
        for text in [
            link.clone(),
            format!("来比一局：{link}。"),
            format!("Join:{link}."),
            format!("<{link}>"),
        ] {
            assert_eq!(Link::parse(&text).map(|it| it.reveal()), Some(link.clone()));
        }
        assert!(Link::parse(&link[..link.len() - 1]).is_none());
    }
}
