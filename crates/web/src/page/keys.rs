//! The keys that the player has changed. Lists hold an action's keyword and its key's name by turns.

use saolei_app::preferences::{self, Clash, FrontEnd, KeyAction, Keymap, key_name};
use saolei_records::keyword::Keyword;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::convert::{Result, invalid, to_js};
use crate::language::lang;

#[wasm_bindgen]
pub struct Keys(Keymap);

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct KeyClash {
    problem: String,
    can_swap: bool,
}

#[wasm_bindgen]
impl Keys {
    /// Stored keys that clash give way to the defaults.
    #[wasm_bindgen(constructor)]
    pub fn new(changed: Vec<String>) -> Self {
        let changes: Vec<_> = (changed.as_chunks().0.iter())
            .filter_map(|[action, key]| Some((KeyAction::from_keyword(action)?, key.as_str())))
            .collect();
        Self(Keymap::with(FrontEnd::Browser, &changes).unwrap_or(Keymap::new(FrontEnd::Browser)))
    }

    pub fn all(&self) -> Vec<String> {
        self.list(&mut self.0.actions())
    }

    pub fn changed(&self) -> Vec<String> {
        self.list(&mut self.0.changed())
    }

    /// The default key of what this character now does, if it does anything.
    #[wasm_bindgen(js_name = toDefault)]
    pub fn to_default(&self, pressed: char) -> Option<char> {
        self.0.to_default(pressed)
    }

    /// With `swap`, an action that has the key gets the old one in exchange.
    pub fn bind(&mut self, action: &str, key: &str, swap: bool) -> Result<Option<Ts<KeyClash>>> {
        let action = KeyAction::from_keyword(action).ok_or_else(invalid)?;
        match self.0.bind(action, key) {
            Err(Clash::Taken(_, other)) if swap => self.0.swap(action, other),
            Err(clash) => {
                let can_swap = matches!(clash, Clash::Taken(..));
                let problem = preferences::words::clash(clash, lang());
                return to_js(KeyClash { problem, can_swap }).map(Some);
            }
            Ok(()) => {}
        }
        Ok(None)
    }
}

impl Keys {
    fn list(&self, actions: &mut dyn Iterator<Item = KeyAction>) -> Vec<String> {
        let mut list = Vec::new();
        for action in actions {
            list.push(action.keyword().into());
            list.push(key_name(self.0.key(action)));
        }
        list
    }
}
