//! Accepting connections, until the server is told to stop.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::Request;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use saolei_online::link::Server;
use tokio::net::TcpListener;
use tower::ServiceExt;

use crate::shared::Shared;

/// For a request's headers, and so also for an idle connection.
const HEADER_WAIT: Duration = Duration::from_secs(20);
const STOP_WAIT: Duration = Duration::from_secs(5);

/// The address that others on the same network can open.
pub fn nearby_address(listening: SocketAddr) -> Option<Server> {
    let ip = match listening.ip() {
        ip if ip.is_unspecified() => local_ip_address::local_ip().ok().or_else(|| {
            // That asks for the way to the internet, which a classroom's network may not have.
            let all = local_ip_address::list_afinet_netifas().ok()?.into_iter().map(|(_, ip)| ip);
            all.filter(|ip| !ip.is_loopback()).min_by_key(|ip| ip.is_ipv6())
        })?,
        ip => Some(ip).filter(|ip| !ip.is_loopback())?,
    };
    Server::parse(&format!("http://{}", SocketAddr::new(ip, listening.port())))
}

/// Ends at Ctrl-C, or when a service manager asks.
pub fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    #[cfg(unix)]
    let mut asked = tokio::signal::unix::signal(tokio::signal::unix::SignalKind::terminate())?;
    #[cfg(windows)]
    let mut asked = tokio::signal::windows::ctrl_close()?;
    Ok(async move {
        tokio::select! {
            _ = tokio::signal::ctrl_c() => {}
            _ = asked.recv() => {}
        }
    })
}

/// After `stop`, requests under way are finished and rooms store what they have.
pub async fn serve(
    listener: TcpListener,
    router: Router,
    shared: &Shared,
    stop: impl Future<Output = ()>,
) {
    tokio::select! {
        () = accept(listener, router, shared) => {}
        () = stop => {}
    }
    shared.stopping.cancel();
    shared.tasks.close();
    let finish = async {
        shared.tasks.wait().await;
        shared.database.pool.close().await;
    };
    let _ = tokio::time::timeout(STOP_WAIT, finish).await;
}

// axum's own `serve` has no time limit for headers, and no limit on connections.
async fn accept(listener: TcpListener, router: Router, shared: &Shared) {
    loop {
        let (stream, peer) = match listener.accept().await {
            Ok(accepted) => accepted,
            Err(error) => {
                tracing::warn!("cannot accept a connection: {error}");
                tokio::time::sleep(Duration::from_millis(100)).await;
                continue;
            }
        };
        let Some(counted) = shared.guard.connect(peer.ip()).map(Arc::new) else { continue };
        let _ = stream.set_nodelay(true);
        let service = router.clone().map_request(move |mut request: Request<_>| {
            request.extensions_mut().insert(counted.clone());
            request
        });
        let stopping = shared.stopping.clone();
        shared.tasks.spawn(async move {
            let mut http = http1::Builder::new();
            http.timer(TokioTimer::new()).header_read_timeout(HEADER_WAIT).max_buf_size(64 << 10);
            let service = TowerToHyperService::new(service);
            let connection = http.serve_connection(TokioIo::new(stream), service).with_upgrades();
            let mut connection = std::pin::pin!(connection);
            if stopping.run_until_cancelled(connection.as_mut()).await.is_none() {
                connection.as_mut().graceful_shutdown();
                let _ = connection.await;
            }
        });
    }
}
