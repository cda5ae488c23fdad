//! What every request and task can use.

use std::sync::Arc;
use std::sync::atomic::AtomicU64;

use axum::http::{HeaderMap, header};
use saolei_online::link::Server;
use tokio::sync::Semaphore;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::database::Database;
use crate::failure::{Failure, Result};
use crate::guard::Guard;
use crate::metrics::Metrics;
use crate::options::Options;

/// So many pushes are in memory at once. The others wait their turn.
const PUSHES: usize = 32;

pub type State = axum::extract::State<Arc<Shared>>;

pub struct Shared {
    pub options: Options,
    pub database: Database,
    /// The address for others on the same network, if the server listens there.
    pub nearby: Option<Server>,
    pub guard: Guard,
    pub metrics: Metrics,
    /// What all accounts store, as last counted plus what this instance has added since.
    pub stored_bytes: AtomicU64,
    pub pushes: Semaphore,
    pub stopping: CancellationToken,
    pub tasks: TaskTracker,
}

impl Shared {
    pub fn new(options: Options, database: Database, nearby: Option<Server>) -> Self {
        Self {
            guard: Guard::new(options.proxies.clone()),
            options,
            database,
            nearby,
            metrics: Metrics::default(),
            stored_bytes: AtomicU64::new(0),
            pushes: Semaphore::new(PUSHES),
            stopping: CancellationToken::new(),
            tasks: TaskTracker::new(),
        }
    }

    /// The address that links should have, if not the one that the request came to.
    pub fn site(&self, request: &HeaderMap) -> Option<Server> {
        let host = request.get(header::HOST).and_then(|host| host.to_str().ok()).unwrap_or("");
        let is_own_machine =
            ["localhost", "127.", "[::", "0.0.0.0"].iter().any(|start| host.starts_with(start));
        self.options.public_url.clone().or(self.nearby.clone().filter(|_| is_own_machine))
    }
}

pub fn now_ms() -> i64 {
    jiff::Timestamp::now().as_millisecond()
}

/// Does slow work where it holds up no socket.
pub async fn compute<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Result<T> {
    tokio::task::spawn_blocking(work).await.map_err(Failure::internal)
}
