//! Tokens, the secrets in links, and the codes that people type.

use std::fmt;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// Crockford's Base32, which has no letter that looks like a digit.
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const GROUP: usize = 5;

/// 128 random bits, written as 32 hexadecimal digits.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Secret(pub [u8; 16]);

impl Secret {
    pub fn parse(text: &str) -> Option<Self> {
        hex::decode(text).ok()?.try_into().ok().map(Self)
    }

    /// What the server stores in its place.
    pub fn hash(self) -> String {
        hex::encode(Sha256::digest(self.0))
    }

    /// Another secret that depends on this one and on `purpose`, and gives neither away.
    pub fn derive(self, purpose: &str) -> Self {
        let digest = Sha256::new().chain_update(self.0).chain_update(purpose).finalize();
        Self(std::array::from_fn(|index| digest[index]))
    }

    /// There is no `Display`, so that a secret cannot slip into a log.
    pub fn reveal(self) -> String {
        hex::encode(self.0)
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("Secret")
    }
}

impl TryFrom<String> for Secret {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::parse(&text).ok_or("a secret is 32 hexadecimal digits")
    }
}

impl From<Secret> for String {
    fn from(secret: Secret) -> Self {
        secret.reveal()
    }
}

pub fn hash(text: &str) -> String {
    hex::encode(Sha256::digest(text))
}

/// A pairing code of 50 bits, or a recovery code of 125.
#[derive(Clone, PartialEq, Eq)]
pub struct Code(String);

impl Code {
    pub const PAIRING: usize = 10;
    pub const RECOVERY: usize = 25;

    /// One character for each random byte.
    pub fn from_random(bytes: &[u8]) -> Self {
        Self(bytes.iter().map(|&byte| char::from(ALPHABET[usize::from(byte % 32)])).collect())
    }

    /// Takes it in either case, with or without hyphens and spaces.
    pub fn parse(text: &str) -> Option<Self> {
        let plain = |letter: char| match letter.to_ascii_uppercase() {
            'O' => '0',
            'I' | 'L' => '1',
            other => other,
        };
        let code: String = text.chars().filter(|it| it.is_alphanumeric()).map(plain).collect();
        let is_code = code.bytes().all(|byte| ALPHABET.contains(&byte));
        (is_code && [Self::PAIRING, Self::RECOVERY].contains(&code.len())).then_some(Self(code))
    }

    pub fn is_recovery(&self) -> bool {
        self.0.len() == Self::RECOVERY
    }

    pub fn hash(&self) -> String {
        hash(&self.0)
    }

    /// In groups, as people copy it.
    pub fn reveal(&self) -> String {
        let groups = (0..self.0.len()).step_by(GROUP).map(|at| &self.0[at..at + GROUP]);
        groups.collect::<Vec<_>>().join("-")
    }
}

#[cfg(test)]
mod tests {
    use super::Code;

    #[test]
    fn a_code_is_read_as_people_type_it() {
        let code = Code::from_random(&[0, 1, 10, 31, 32, 18, 19, 20, 21, 22]);
        assert_eq!(code.reveal(), "01AZ0-JKMNP");
        for typed in ["01AZ0-JKMNP", " olazo jkmnp\n", "OIAZ0–JKMNP"] {
            assert!(Code::parse(typed) == Some(code.clone()), "{typed}");
        }
        for typed in ["01AZ0-JKMN", "01AZ0-JKMNU", "01AZ0-JKMNPP", "01AZ0-JK雷", ""] {
            assert!(Code::parse(typed).is_none(), "{typed}");
        }
    }
}
