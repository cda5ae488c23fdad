//! Opening SQLite or PostgreSQL. The queries elsewhere are written so that both can run them.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use sqlx::any::AnyPoolOptions;
use sqlx::migrate::{MigrateError, Migration, MigrationType, Migrator};
use sqlx::sqlite::{SqliteConnectOptions, SqliteConnection};
use sqlx::{AnyPool, ConnectOptions, SqlSafeStr};

/// Released entries never change: append one, and add a database of the new version to `tests/fixtures`.
const MIGRATIONS: [&str; 1] = [include_str!("../migrations/1.sql")];

/// A commit survives a kill. A power cut may cost the last ones, which devices then send again.
const SQLITE_SETTINGS: &str = "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;
    PRAGMA foreign_keys = ON; PRAGMA secure_delete = FAST; PRAGMA busy_timeout = 5000";

const POSTGRES_CONNECTIONS: u32 = 10;
const WAIT: Duration = Duration::from_secs(5);

pub struct Database {
    /// For SQLite it has one connection. So whoever holds a transaction must not use the pool too.
    pub pool: AnyPool,
    /// Other instances may be writing to it.
    pub is_shared: bool,
}

fn is_postgres(name: &str) -> bool {
    name.starts_with("postgres://") || name.starts_with("postgresql://")
}

impl Database {
    pub async fn open(name: &str) -> Result<Self> {
        sqlx::any::install_default_drivers();
        let (options, is_shared) = (AnyPoolOptions::new().acquire_timeout(WAIT), is_postgres(name));
        let pool = if is_shared {
            let pool = options.max_connections(POSTGRES_CONNECTIONS).connect(name).await;
            // The address is not repeated, since it may have a password.
            pool.context("cannot connect to PostgreSQL")?
        } else {
            ensure!(!name.contains("://"), "--database takes a file or a postgres:// address");
            create_private(Path::new(name)).with_context(|| format!("cannot write {name}"))?;
            let file = SqliteConnectOptions::new().filename(std::path::absolute(name)?);
            let options = options.max_connections(1).test_before_acquire(false);
            let options = options.after_connect(|connection, _| {
                Box::pin(async {
                    sqlx::raw_sql(SQLITE_SETTINGS).execute(connection).await.map(drop)
                })
            });
            let url = file.to_url_lossy();
            options.connect(url.as_str()).await.with_context(|| format!("cannot open {name}"))?
        };
        let migration = |(version, sql): (i64, &'static str)| {
            Migration::new(version, "".into(), MigrationType::Simple, sql.into_sql_str(), false)
        };
        let migrator = Migrator::with_migrations((1..).zip(MIGRATIONS).map(migration).collect());
        match migrator.run(&pool).await {
            Err(MigrateError::VersionMissing(_)) => {
                bail!("a later release has written the database")
            }
            migrated => migrated.context("cannot bring the database up to date")?,
        }
        Ok(Self { pool, is_shared })
    }
}

/// Makes the file if there is none, so that only its owner can read the players' games.
fn create_private(file: &Path) -> std::io::Result<()> {
    let mut options = std::fs::File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.create(true).append(true).open(file).map(drop)
}

pub async fn back_up(name: &str, to: &Path) -> Result<()> {
    ensure!(!is_postgres(name), "PostgreSQL is backed up with its own pg_dump");
    ensure!(!to.exists(), "{} exists already", to.display());
    let options = SqliteConnectOptions::new().filename(name).read_only(true);
    let mut connection: SqliteConnection =
        options.connect().await.with_context(|| format!("cannot open {name}"))?;
    create_private(to).with_context(|| format!("cannot write {}", to.display()))?;
    let copied = sqlx::query("VACUUM INTO $1").bind(to.to_string_lossy()).execute(&mut connection);
    copied.await.inspect_err(|_| drop(std::fs::remove_file(to))).context("the copy failed")?;
    Ok(())
}
