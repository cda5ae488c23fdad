//! What a command learns from its surroundings: folders, settings, language, the time and chance.

use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::time::Instant;

use anyhow::{Result, anyhow};
use etcetera::{AppStrategy, AppStrategyArgs};
use saolei_app::Millis;
use saolei_app::preferences::Settings;
use saolei_app::text::Lang;
use saolei_core::Layout;
use saolei_records::{Change, Daily, SeenLayout};

use crate::files::{Destination, OwnFiles};
use crate::settings_file::{SettingsError, SettingsFile};
use crate::store::{self, Store};

/// Where the device's tokens lie, beside the records.
pub const ONLINE_FOLDER: &str = "online";

pub struct Context {
    pub lang: Lang,
    pub settings: Settings,
    pub settings_file: SettingsFile,
    pub settings_error: Option<SettingsError>,
    pub records_folder: PathBuf,
}

impl Context {
    /// `asked` is the language named on the command line.
    pub fn load(asked: Option<Lang>) -> Self {
        let (config, records_folder) = folders();
        let settings_file = SettingsFile(config.join("settings.toml"));
        let (settings, settings_error) = settings_file.load();
        let system = || locales().iter().find_map(|locale| Lang::from_locale(locale));
        let lang = asked.or(settings.language).or_else(system).unwrap_or_default();
        Self { lang, settings, settings_file, settings_error, records_folder }
    }

    pub fn settings_warning(&self) -> Option<String> {
        Some(self.settings_error.as_ref()?.describe(&self.settings_file.0, self.lang))
    }

    pub fn own_files(&self) -> OwnFiles {
        let in_records = |name| self.records_folder.join(name);
        OwnFiles {
            database: in_records(store::FILE_NAME),
            settings: self.settings_file.0.clone(),
            folders: store::FOLDERS.into_iter().chain([ONLINE_FOLDER]).map(in_records).collect(),
            is_database: store::is_database,
        }
    }

    /// Checks a file that the user has named for output. Only `force` lets it replace one.
    pub fn destination(&self, name: &Path, force: bool) -> Result<Destination> {
        Destination::new(name, force, &self.own_files(), self.lang)
    }

    /// Asks the records something. Before the first game there are none, and the answer is empty.
    pub fn query<T: Default>(
        &self,
        ask: impl FnOnce(&Store) -> Result<T, store::Error>,
    ) -> Result<T> {
        self.with_store(Store::open_to_read(&self.records_folder), ask)
    }

    /// As [`Self::query`], for work that must reach the disk.
    pub fn change<T: Default>(
        &self,
        work: impl FnOnce(&Store) -> Result<T, store::Error>,
    ) -> Result<T> {
        self.with_store(Store::open_to_change(&self.records_folder), work)
    }

    /// Notes that a command has shown the player `layout`, if that could be a daily's.
    pub fn remember_seen(&self, layout: &Layout) {
        if let Some(layout) = SeenLayout::of(layout) {
            store::save_alone(&self.records_folder, Change::Seen(layout));
        }
    }

    fn with_store<T: Default>(
        &self,
        opened: Result<Option<Store>, store::Error>,
        ask: impl FnOnce(&Store) -> Result<T, store::Error>,
    ) -> Result<T> {
        opened
            .and_then(|store| store.map_or_else(|| Ok(T::default()), |store| ask(&store)))
            .map_err(|error| anyhow!(error.describe(&self.records_folder, self.lang)))
    }
}

/// The user's locales, the most wanted first.
fn locales() -> Vec<String> {
    let variable = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    let listed = variable("LANGUAGE").unwrap_or_default();
    let system: Vec<String> = if cfg!(any(windows, target_os = "macos")) {
        sys_locale::get_locales().collect()
    } else {
        // The first of these overrides the others: `LC_ALL=C` means English, whatever `LANG` is.
        ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().filter_map(variable).take(1).collect()
    };
    listed.split(':').map(String::from).chain(system).collect()
}

/// The folders for settings and for records.
fn folders() -> (PathBuf, PathBuf) {
    if let Some(home) = std::env::var_os("SAOLEI_HOME").filter(|home| !home.is_empty()) {
        return (home.clone().into(), home.into());
    }
    let app = AppStrategyArgs { app_name: "saolei".into(), ..AppStrategyArgs::default() };
    match etcetera::app_strategy::choose_native_strategy(app) {
        Ok(platform) => (platform.config_dir(), platform.data_dir()),
        Err(_no_home) => (".saolei".into(), ".saolei".into()),
    }
}

/// A new seed. Forty bits keep a shared command on one line, and a JSON number exact.
pub fn invent_seed() -> u64 {
    RandomState::new().hash_one(()) >> 24
}

/// The date by the local clock, which is that of today's daily boards.
pub fn today() -> Daily {
    Daily::at(store::now_unix_ms(), store::utc_offset_s())
        .expect("the system's clock is before the year 10000")
}

/// The time, as the controllers take it.
pub fn now() -> Millis {
    static FIRST_ASKED: LazyLock<Instant> = LazyLock::new(Instant::now);
    FIRST_ASKED.elapsed().as_millis() as Millis
}
