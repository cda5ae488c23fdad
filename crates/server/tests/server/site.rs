//! A server for one test, and calls to its API.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use saolei_online::secret::Secret;
use serde_json::{Value, json};
use sqlx::{AssertSqlSafe, Connection};
use tempfile::TempDir;

pub const SERVER: &str = env!("CARGO_BIN_EXE_saolei-server");
/// Only a fault takes this long.
pub const PATIENCE: Duration = Duration::from_secs(90);

pub fn random() -> Secret {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).unwrap();
    Secret(bytes)
}

pub fn eventually<T>(mut look: impl FnMut() -> Option<T>) -> T {
    let began = Instant::now();
    loop {
        match look() {
            Some(found) => return found,
            None => assert!(began.elapsed() < PATIENCE, "it never happened"),
        }
        std::thread::sleep(Duration::from_millis(20));
    }
}

fn with_database<T>(url: &str, work: impl AsyncFnOnce(&mut sqlx::AnyConnection) -> T) -> T {
    sqlx::any::install_default_drivers();
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    runtime.block_on(async {
        let mut connection = sqlx::AnyConnection::connect(url).await.unwrap();
        let outcome = work(&mut connection).await;
        connection.close().await.unwrap();
        outcome
    })
}

pub struct Instance {
    pub process: Child,
    pub address: String,
}

pub struct Site {
    pub instances: Vec<Instance>,
    pub database: String,
    pub folder: TempDir,
    options: Vec<String>,
}

impl Site {
    pub fn start() -> Self {
        Self::with(&[])
    }

    pub fn with(options: &[&str]) -> Self {
        let Ok(postgres) = std::env::var("SAOLEI_POSTGRES") else {
            return Self::on_sqlite(None, options);
        };
        let name = format!("test_{}", random().reveal());
        let create = AssertSqlSafe(format!("CREATE DATABASE {name}"));
        with_database(&format!("{postgres}/postgres"), async |db| {
            sqlx::raw_sql(create).execute(db).await.unwrap()
        });
        Self::launch(format!("{postgres}/{name}"), 2, TempDir::new().unwrap(), options)
    }

    pub fn on_sqlite(contents: Option<&[u8]>, options: &[&str]) -> Self {
        let folder = TempDir::new().unwrap();
        let file = folder.path().join("a server #1.db");
        contents.into_iter().for_each(|bytes| std::fs::write(&file, bytes).unwrap());
        Self::launch(file.to_str().unwrap().into(), 1, folder, options)
    }

    fn launch(database: String, count: usize, folder: TempDir, options: &[&str]) -> Self {
        let options = options.iter().map(ToString::to_string).collect();
        let mut site = Self { instances: Vec::new(), database, folder, options };
        site.instances = (0..count).map(|_| site.spawn("127.0.0.1:0").unwrap()).collect();
        site
    }

    pub fn log(&self) -> PathBuf {
        self.folder.path().join("log")
    }

    /// `None` if it cannot start, as while another test's socket has its port for a moment.
    fn spawn(&self, listen: &str) -> Option<Instance> {
        let mut command = Command::new(SERVER);
        command.args(["--listen", listen, "--database", &self.database]).args(&self.options);
        let log = File::options().create(true).append(true).open(self.log()).unwrap();
        let mut process = command.stdout(Stdio::piped()).stderr(log).spawn().unwrap();
        let line = BufReader::new(process.stdout.take().unwrap()).lines().next();
        let Some(line) = line else { return process.wait().ok().and(None) };
        Some(Instance {
            address: line.unwrap().strip_prefix("listening on http://").unwrap().into(),
            process,
        })
    }

    /// With SIGKILL.
    pub fn kill(&mut self, instance: usize) {
        let process = &mut self.instances[instance].process;
        process.kill().unwrap();
        process.wait().unwrap();
    }

    pub fn revive(&mut self, instance: usize) {
        self.instances[instance] = eventually(|| self.spawn(&self.instances[instance].address));
    }

    /// Clients with even and odd numbers use different instances, if there are two.
    pub fn address(&self, client: usize) -> &str {
        &self.instances[client % self.instances.len()].address
    }

    pub fn url(&self, client: usize) -> String {
        format!("http://{}/", self.address(client))
    }

    /// Runs a statement behind the server's back, and returns the text in its first column.
    pub fn sql(&self, statement: &str) -> Vec<String> {
        let url = match self.database.starts_with("postgres") {
            true => self.database.clone(),
            false => format!("sqlite:{}", self.database.replace('#', "%23").replace('\\', "/")),
        };
        let statement = AssertSqlSafe(statement.to_owned());
        with_database(&url, async |db| sqlx::query_scalar(statement).fetch_all(db).await.unwrap())
    }

    pub fn count(&self, table: &str) -> usize {
        self.sql(&format!("SELECT 'row' FROM {table}")).len()
    }

    pub fn get(&self, path: &str) -> (u16, String) {
        let mut reply = agent().get(format!("{}{path}", self.url(0))).call().unwrap();
        (reply.status().as_u16(), reply.body_mut().read_to_string().unwrap())
    }

    /// The reply, or the problem.
    pub fn call(&self, token: Option<Secret>, path: &str, body: Value) -> Result<Value, String> {
        let client = token.map_or(0, |token| token.0[0].into());
        let mut request = agent().post(format!("{}api/v1/{path}", self.url(client)));
        if let Some(token) = token {
            request = request.header("authorization", format!("Bearer {}", token.reveal()));
        }
        let mut reply = request.send(body.to_string()).unwrap();
        let value: Value =
            serde_json::from_str(&reply.body_mut().read_to_string().unwrap()).unwrap();
        if reply.status() == 200 {
            Ok(value)
        } else {
            Err(value["problem"].as_str().unwrap().into())
        }
    }

    pub fn open_room(&self, level: &str, rounds: u8) -> Secret {
        let made = self.call(None, "rooms/open", json!({ "level": level, "rounds": rounds }));
        Secret::parse(made.unwrap()["secret"].as_str().unwrap()).unwrap()
    }

    /// A device of a new account, or of the one that `first` belongs to.
    pub fn device(&self, first: Option<Secret>) -> Secret {
        let token = random();
        self.pair(token, first);
        token
    }

    pub fn pair(&self, token: Secret, with: Option<Secret>) {
        let code = with.map(|with| {
            self.call(Some(with), "account/code", json!({ "recovery": false })).unwrap()
        });
        let enter = json!({ "device": "Phone", "code": code.map(|made| made["code"].clone()) });
        self.call(Some(token), "account/enter", enter).unwrap();
    }
}

pub fn agent() -> ureq::Agent {
    ureq::Agent::config_builder().http_status_as_error(false).proxy(None).build().into()
}

impl Drop for Site {
    fn drop(&mut self) {
        for Instance { process, .. } in &mut self.instances {
            let _ = process.kill().and_then(|()| process.wait());
        }
        if std::thread::panicking() {
            eprintln!("{}", std::fs::read_to_string(self.log()).unwrap_or_default());
        }
    }
}
