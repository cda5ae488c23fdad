//! Refusing a request, and reading the body of one.

use std::fmt::Display;

use axum::body::Bytes;
use axum::extract::{FromRequest, Request};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use saolei_online::{Problem, Refusal};
use serde::de::DeserializeOwned;

pub type Result<T> = std::result::Result<T, Failure>;
pub type Reply<T> = Result<axum::Json<T>>;

#[derive(Clone, Copy, Debug)]
pub struct Failure(pub Problem);

impl Failure {
    /// The cause goes to the log, and the client is told to try again.
    pub fn internal(cause: impl Display) -> Self {
        tracing::warn!("{cause}");
        Self(Problem::Unavailable)
    }
}

impl From<Problem> for Failure {
    fn from(problem: Problem) -> Self {
        Self(problem)
    }
}

impl From<sqlx::Error> for Failure {
    fn from(error: sqlx::Error) -> Self {
        Self::internal(error)
    }
}

impl From<serde_json::Error> for Failure {
    fn from(error: serde_json::Error) -> Self {
        Self::internal(format_args!("the database holds damaged JSON: {:?}", error.classify()))
    }
}

pub fn require(holds: bool, otherwise: Problem) -> Result<()> {
    if holds { Ok(()) } else { Err(Failure(otherwise)) }
}

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        use Problem as P;
        let status = match self.0 {
            P::Malformed => StatusCode::BAD_REQUEST,
            P::UnknownDevice | P::Revoked => StatusCode::UNAUTHORIZED,
            P::NoRoom | P::NoReplay => StatusCode::NOT_FOUND,
            P::Restored | P::NotNow | P::Replaced => StatusCode::CONFLICT,
            P::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            P::OldClient | P::OldServer => StatusCode::UPGRADE_REQUIRED,
            P::TooFast => StatusCode::TOO_MANY_REQUESTS,
            P::Unavailable | P::ServerFull => StatusCode::SERVICE_UNAVAILABLE,
            _ => StatusCode::FORBIDDEN,
        };
        (status, axum::Json(Refusal { problem: self.0 })).into_response()
    }
}

/// A JSON body. Unlike axum's own, it is refused with a [`Refusal`].
pub struct Body<T>(pub T);

impl<S: Send + Sync, T: DeserializeOwned> FromRequest<S> for Body<T> {
    type Rejection = Failure;

    async fn from_request(request: Request, state: &S) -> Result<Self> {
        let bytes = Bytes::from_request(request, state).await.map_err(|rejection| {
            let is_large = rejection.status() == StatusCode::PAYLOAD_TOO_LARGE;
            if is_large { Problem::TooLarge } else { Problem::Malformed }
        })?;
        Ok(Self(serde_json::from_slice(&bytes).map_err(|_| Problem::Malformed)?))
    }
}
