//! What each key is for, and why one cannot be chosen.

use saolei_records::keyword::Keyword;

use crate::preferences::{Clash, KeyAction, key_name};
use crate::text::{Lang, t};

pub fn action(action: KeyAction, lang: Lang) -> String {
    t!(lang, "keys-action", action = action.keyword())
}

pub fn clash(clash: Clash, lang: Lang) -> String {
    match clash {
        Clash::NotAKey => t!(lang, "keys-not-a-key"),
        Clash::Taken(key, other) => {
            t!(lang, "keys-taken", key = key_name(key), action = action(other, lang))
        }
        Clash::Fixed(key, purpose) => {
            t!(lang, "keys-fixed", key = key_name(key), purpose = purpose.keyword())
        }
    }
}
