//! The keys that the player has changed.

use saolei_app::preferences::{self, Clash, FrontEnd, KeyAction, Keymap, key_name};
use saolei_records::keyword::Keyword;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::convert::{Result, from_js, keyword, to_js};
use crate::language::lang;

#[wasm_bindgen]
pub struct Keys(Keymap);

/// Each action's keyword, with the name of its key.
#[derive(Serialize, Deserialize, Tsify)]
pub struct KeyList(Vec<(String, String)>);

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
    pub fn new(changed: Ts<KeyList>) -> Result<Self> {
        let KeyList(changed) = from_js(&changed)?;
        let changes: Vec<_> = (changed.iter())
            .filter_map(|(action, key)| Some((KeyAction::from_keyword(action)?, key.as_str())))
            .collect();
        Ok(Self(
            Keymap::with(FrontEnd::Browser, &changes).unwrap_or(Keymap::new(FrontEnd::Browser)),
        ))
    }

    pub fn all(&self) -> Result<Ts<KeyList>> {
        self.list(self.0.actions())
    }

    pub fn changed(&self) -> Result<Ts<KeyList>> {
        self.list(self.0.changed())
    }

    /// The keyword of the action that has the key of this name.
    pub fn action(&self, key: &str) -> Option<String> {
        let action = self.0.actions().find(|&action| key_name(self.0.key(action)) == key);
        action.map(|action| action.keyword().into())
    }

    /// With `swap`, an action that has the key gets the old one in exchange.
    pub fn bind(&mut self, action: &str, key: &str, swap: bool) -> Result<Option<Ts<KeyClash>>> {
        let action = keyword(action)?;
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
    fn list(&self, actions: impl Iterator<Item = KeyAction>) -> Result<Ts<KeyList>> {
        let entry = |action: KeyAction| (action.keyword().into(), key_name(self.0.key(action)));
        to_js(KeyList(actions.map(entry).collect()))
    }
}
