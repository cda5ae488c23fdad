//! Calling a server's HTTP API.

use std::time::Duration;

use anyhow::anyhow;
use saolei_app::text::{Lang, online, t};
use saolei_online::api::Request;
use saolei_online::link::Server;
use saolei_online::secret::Secret;
use saolei_online::{Problem, from_json, to_json};
use ureq::Agent;
use ureq::tls::{RootCerts, TlsConfig};

pub(super) const CONNECT_WAIT: Duration = Duration::from_secs(10);
const CALL_WAIT: Duration = Duration::from_secs(120);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    Refused(Problem),
    BadCertificate,
}

impl From<Problem> for Failure {
    fn from(problem: Problem) -> Self {
        Self::Refused(problem)
    }
}

impl Failure {
    /// The TLS libraries differ between systems, and each wraps its errors in its own way.
    pub(super) fn of_transport(error: &dyn std::error::Error) -> Self {
        match error.to_string().contains("certificate") {
            true => Self::BadCertificate,
            false => Self::Refused(Problem::Unreachable),
        }
    }

    pub fn explain(self, lang: Lang) -> anyhow::Error {
        anyhow!(match self {
            Self::Refused(problem) => online::problem(problem, lang),
            Self::BadCertificate => t!(lang, "online-bad-certificate"),
        })
    }
}

/// rustls panics unless it has been given its cryptography.
pub(super) fn prepare_tls() {
    #[cfg(unix)]
    #[expect(deprecated, reason = "the provider with post-quantum keys takes minutes to build")]
    let _ = rustls::crypto::ring::default_provider().install_default();
}

pub struct Api {
    pub server: Server,
    pub(super) token: Option<Secret>,
    agent: Agent,
}

impl Api {
    pub fn new(server: Server, token: Option<Secret>) -> Self {
        prepare_tls();
        let tls = TlsConfig::builder().root_certs(RootCerts::PlatformVerifier);
        #[cfg(windows)]
        let tls = tls.provider(ureq::tls::TlsProvider::NativeTls);
        // The socket goes to the server directly, so this does too.
        let config = Agent::config_builder().tls_config(tls.build()).proxy(None);
        let config = config.http_status_as_error(false).max_redirects(0);
        let config = config.timeout_connect(Some(CONNECT_WAIT)).timeout_global(Some(CALL_WAIT));
        Self { server, token, agent: config.build().into() }
    }

    pub fn call<R: Request>(&self, request: &R) -> Result<R::Reply, Failure> {
        Ok(from_json(&self.post(R::PATH, &to_json(request))?)?)
    }

    pub(super) fn post(&self, path: &str, body: &str) -> Result<String, Failure> {
        let mut request = self.agent.post(self.server.api(path)).content_type("application/json");
        if let Some(token) = self.token {
            request = request.header("authorization", format!("Bearer {}", token.reveal()));
        }
        let failure = |error: ureq::Error| Failure::of_transport(&error);
        let mut reply = request.send(body).map_err(failure)?;
        let text = reply.body_mut().with_config().lossy_utf8(true).limit(16 << 20).read_to_string();
        match (reply.status().as_u16(), text.map_err(failure)?) {
            (200, text) => Ok(text),
            (status, text) => Err(Problem::of_reply(status, &text).into()),
        }
    }
}
