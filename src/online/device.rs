//! This device's tokens, in a file that only its owner can read. No backup has them.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use saolei_app::text::{Lang, t};
use saolei_online::Problem;
use saolei_online::api::{self, Account, Enter};
use saolei_online::link::Server;
use saolei_online::secret::{Code, Secret};
use saolei_records::Name;
use serde::{Deserialize, Serialize};

use super::http::{Api, Failure};
use crate::context::ONLINE_FOLDER;
use crate::files;

const FILE_NAME: &str = "device.json";
/// So many races can be joined at once from one records folder.
const WINDOWS: usize = 1000;

/// Later releases must be able to read this.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Stored {
    name: Option<Name>,
    /// Each seat's token is derived from this.
    seats: Option<Secret>,
    accounts: Vec<Login>,
    /// The server that the records' cursors belong to.
    sync_server: Option<Server>,
    syncs: bool,
}

#[derive(Serialize, Deserialize)]
struct Login {
    server: Server,
    token: Secret,
    /// The player knows of the account's devices up to this number.
    known_device: i64,
}

pub struct Device {
    stored: Stored,
    folder: PathBuf,
    lang: Lang,
}

fn random_secret() -> Secret {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).expect("the system has random numbers");
    Secret(bytes)
}

impl Device {
    pub fn load(records_folder: &Path, lang: Lang) -> Result<Self> {
        let folder = records_folder.join(ONLINE_FOLDER);
        let file = folder.join(FILE_NAME);
        let stored = match fs::read(&file) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Stored::default(),
            read => serde_json::from_slice(&read.map_err(files::io_failure(&file, lang))?)
                .map_err(|_| files::failure(&file, &t!(lang, "online-file-damaged")))?,
        };
        Ok(Self { stored, folder, lang })
    }

    fn save(&self) -> Result<()> {
        let file = self.folder.join(FILE_NAME);
        let write = || -> io::Result<()> {
            fs::create_dir_all(&self.folder)?;
            // A temporary file is made for its owner alone.
            let mut draft = tempfile::NamedTempFile::new_in(&self.folder)?;
            draft.write_all(saolei_online::to_json(&self.stored).as_bytes())?;
            draft.as_file().sync_all()?;
            Ok(draft.persist(&file).map(drop)?)
        };
        write().map_err(files::io_failure(&file, self.lang))
    }

    pub fn has_name(&self) -> bool {
        self.stored.name.is_some()
    }

    /// The name that is given, which is remembered, or else the last one.
    pub fn name(&mut self, given: Option<&str>) -> Name {
        if let Some(name) = given.map(Name::new).filter(|name| !name.as_str().is_empty()) {
            self.stored.name = Some(name);
            // The name does its job even if it cannot be kept.
            let _ = self.save();
        }
        self.stored.name.clone().unwrap_or_else(|| Name::new(&t!(self.lang, "room-default-name")))
    }

    /// The token of a seat, and a lock on it. It is the same after a restart, but not in two windows at once.
    pub fn seat(&mut self, room: Secret, name: &Name) -> (Secret, Option<File>) {
        let mut claim = || {
            if self.stored.seats.is_none() {
                self.stored.seats = Some(random_secret());
                self.save().ok()?;
            }
            (0..WINDOWS).find_map(|window| {
                let purpose = format!("{} {window} {}", room.reveal(), name.as_str());
                let token = self.stored.seats?.derive(&purpose);
                // Sixteen files serve all rooms, so they need no tidying. Sharing one only costs a window.
                let lock =
                    File::create(self.folder.join(format!("{}-{window}.lock", &token.hash()[..1])));
                lock.ok().filter(|lock| lock.try_lock().is_ok()).map(|lock| (token, Some(lock)))
            })
        };
        claim().unwrap_or_else(|| (random_secret(), None))
    }

    fn login(&mut self, server: &Server) -> Option<&mut Login> {
        self.stored.accounts.iter_mut().find(|login| login.server == *server)
    }

    /// The accounts that this device has, the latest first.
    pub fn accounts(&self) -> impl Iterator<Item = Api> {
        let api = |login: &Login| Api::new(login.server.clone(), Some(login.token));
        self.stored.accounts.iter().rev().map(api)
    }

    /// The account on `server`. Without one, it is the one that syncs, or else the latest.
    pub fn account(&self, server: Option<&Server>) -> Result<Api> {
        let wanted = server.or(self.stored.sync_server.as_ref());
        let found = self.accounts().find(|api| wanted.is_none_or(|wanted| api.server == *wanted));
        found.ok_or_else(|| anyhow!(t!(self.lang, "online-no-account")))
    }

    /// Makes sure of an account on `server`, or joins the one that `code` is of.
    pub fn enter(&mut self, server: &Server, code: Option<&Code>) -> Result<(Api, Account)> {
        let device = Name::new(&t!(self.lang, "sync-terminal", system = std::env::consts::OS));
        let request = Enter { device, code: code.map(Code::reveal) };
        let known = self.login(server).map(|login| login.token);
        let attempt = |token| {
            let api = Api::new(server.clone(), Some(token));
            api.call(&request).map(|account| (token, api, account))
        };
        let (token, api, account) = match attempt(known.unwrap_or_else(random_secret)) {
            Err(Failure::Refused(Problem::Revoked)) => attempt(random_secret()),
            entered => entered,
        }
        .map_err(|failure| failure.explain(self.lang))?;
        let own =
            account.devices.iter().find(|device| device.is_this).map_or(0, |device| device.id);
        let earlier = self.login(server).filter(|_| code.is_none() && account.devices.len() > 1);
        let known_device = earlier.map_or(own, |login| login.known_device);
        self.stored.accounts.retain(|login| login.server != *server);
        self.stored.accounts.push(Login { server: server.clone(), token, known_device });
        self.save()?;
        Ok((api, account))
    }

    pub fn forget(&mut self, server: &Server) -> Result<()> {
        self.stored.accounts.retain(|login| login.server != *server);
        self.stored.sync_server.take_if(|syncing| syncing == server);
        self.save()
    }

    /// The account to sync with, if sync is on.
    pub fn syncing(&self) -> Option<Api> {
        self.account(Some(self.stored.sync_server.as_ref().filter(|_| self.stored.syncs)?)).ok()
    }

    pub fn has_synced_with(&self, server: &Server) -> bool {
        self.stored.sync_server.as_ref() == Some(server)
    }

    pub fn set_sync(&mut self, server: Option<&Server>) -> Result<()> {
        self.stored.syncs = server.is_some();
        self.stored.sync_server = server.cloned().or(self.stored.sync_server.take());
        self.save()
    }

    /// What to say of the devices that have joined since the player was last told.
    pub fn news(&mut self, server: &Server, devices: &[api::Device]) -> Vec<String> {
        let (lang, Some(login)) = (self.lang, self.login(server)) else { return Vec::new() };
        let is_new = |device: &&api::Device| device.id > login.known_device && !device.is_this;
        let tell = |device: &api::Device| {
            let news = t!(lang, "sync-new-device", name = device.name.as_str());
            format!("{news}\n{}", t!(lang, "sync-revoke-how", id = device.id.to_string()))
        };
        let news: Vec<_> = devices.iter().filter(is_new).map(tell).collect();
        if !news.is_empty() {
            login.known_device = devices.iter().map(|device| device.id).max().unwrap_or(0);
            // If this fails, the player is only told again.
            let _ = self.save();
        }
        news
    }
}
