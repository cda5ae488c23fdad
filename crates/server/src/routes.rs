//! Which address leads where, and what every request passes through.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::{DefaultBodyLimit, Path, Request};
use axum::http::{HeaderMap, HeaderValue, Method, StatusCode, header};
use axum::middleware::{Next, from_fn, from_fn_with_state};
use axum::response::{IntoResponse, Response};
use axum::routing::{any, get};
use axum::{Extension, Json, Router};
use saolei_online::{PROTOCOL, Problem, limits};
use tower_http::compression::CompressionLayer;
use tower_http::cors::{Any, CorsLayer};
use tower_http::services::ServeDir;
use tower_http::timeout::TimeoutLayer;
use utoipa::OpenApi;
use utoipa::openapi::security::{Http, HttpAuthScheme, SecurityScheme};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::failure::{Failure, Result};
use crate::guard::Counted;
use crate::rooms::Rooms;
use crate::shared::{Shared, State};
use crate::{accounts, clubs, rooms, socket, sync};

const REQUEST_WAIT: Duration = Duration::from_secs(120);

#[derive(OpenApi)]
#[openapi(
    info(
        title = "saolei-server",
        description = "Any status but 200 has a Refusal as its body. Races use the socket at /api/socket, which docs/protocol.md describes."
    ),
    components(schemas(saolei_online::Refusal)),
    security(("device" = []))
)]
struct Api;

pub fn router(shared: Arc<Shared>) -> Router {
    let calls = OpenApiRouter::new()
        .routes(routes!(rooms::open))
        .routes(routes!(accounts::enter))
        .routes(routes!(accounts::show))
        .routes(routes!(accounts::code))
        .routes(routes!(accounts::revoke))
        .routes(routes!(accounts::delete))
        .routes(routes!(clubs::members::create))
        .routes(routes!(clubs::members::join))
        .routes(routes!(clubs::members::invite))
        .routes(routes!(clubs::members::change))
        .routes(routes!(clubs::tables::show))
        .routes(routes!(clubs::tables::replay))
        .routes(routes!(sync::pull))
        .layer(DefaultBodyLimit::max(limits::MESSAGE_BYTES))
        .routes(routes!(sync::push))
        .layer(DefaultBodyLimit::max(limits::PUSH_BYTES));
    let all = OpenApiRouter::with_openapi(Api::openapi()).nest(&format!("/api/v{PROTOCOL}"), calls);
    let (api, mut description) = all.split_for_parts();
    let bearer = SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer));
    description.components.get_or_insert_default().add_security_scheme("device", bearer);

    // Any site may call the API, as a static copy does for sync. There are no cookies for it to misuse.
    let cors = CorsLayer::new()
        .allow_origin(Any)
        .allow_methods([Method::POST])
        .allow_headers([header::AUTHORIZATION, header::CONTENT_TYPE])
        .max_age(Duration::from_secs(7200));
    let mut router = api
        .route("/api/openapi.json", get(Json(description)))
        .route("/api/socket", get(socket::upgrade))
        .route("/api/{version}/{*call}", any(other_version))
        .route("/server.json", get(Json(serde_json::json!({ "protocol": PROTOCOL }))))
        .route("/healthz", get(health))
        .route("/metrics", get(metrics));
    if let Some(folder) = &shared.options.site {
        let site = Router::new().fallback_service(ServeDir::new(folder));
        router =
            router.fallback_service(site.layer(from_fn(caching)).layer(CompressionLayer::new()));
    }
    router
        .layer(TimeoutLayer::with_status_code(StatusCode::REQUEST_TIMEOUT, REQUEST_WAIT))
        .layer(from_fn_with_state(shared.clone(), admit))
        .layer(cors)
        .layer(Extension(Rooms::default()))
        .with_state(shared)
}

async fn admit(
    shared: State,
    Extension(connection): Extension<Arc<Counted>>,
    mut request: Request,
    next: Next,
) -> Response {
    let client = shared.guard.client(connection.peer, request.headers());
    request.extensions_mut().insert(client);
    let mut response = match shared.guard.request(client) {
        Ok(()) => next.run(request).await,
        Err(failure) => failure.into_response(),
    };
    shared.metrics.requests.get_or_create(&[("status", response.status().as_u16())]).inc();
    let headers = response.headers_mut();
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    headers.insert(header::X_FRAME_OPTIONS, HeaderValue::from_static("DENY"));
    headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    response
}

/// The files in `assets` are named by their content, and the others must be asked for each time.
async fn caching(request: Request, next: Next) -> Response {
    let is_asset = request.uri().path().starts_with("/assets/");
    let mut response = next.run(request).await;
    let is_final = is_asset && response.status().is_success();
    let rule = if is_final { "public, max-age=31536000, immutable" } else { "no-cache" };
    response.headers_mut().insert(header::CACHE_CONTROL, HeaderValue::from_static(rule));
    response
}

async fn other_version(Path((version, _)): Path<(String, String)>) -> Response {
    match version.strip_prefix('v').and_then(|number| number.parse().ok()) {
        Some(PROTOCOL) | None => StatusCode::NOT_FOUND.into_response(),
        Some(..PROTOCOL) => Failure(Problem::OldClient).into_response(),
        Some(_) => Failure(Problem::OldServer).into_response(),
    }
}

async fn health(shared: State) -> Result<&'static str> {
    sqlx::query("SELECT 1").execute(&shared.database.pool).await?;
    Ok("ok\n")
}

/// Only for the server's own machine, and not through a proxy there.
async fn metrics(
    shared: State,
    connection: Extension<Arc<Counted>>,
    headers: HeaderMap,
) -> Response {
    match connection.peer.to_canonical().is_loopback() && !headers.contains_key("x-forwarded-for") {
        true => shared.metrics.text().into_response(),
        false => StatusCode::FORBIDDEN.into_response(),
    }
}
