//! A controller's effects, as the page carries them out.

use saolei_app::controller::{Controller, Effect as AppEffect};
use saolei_app::jobs::{JobId, JobKind, Reply};
use saolei_records::keyword::Keyword;
use saolei_records::{BEST_PLACES, Change, Receipt};
use serde::Serialize;
use serde_bytes::ByteBuf;
use tsify::{Ts, Tsify};

use crate::convert::{Result, from_bytes, to_bytes, to_js};
use crate::rows::{AttemptRow, layout_key, rules_key};

#[derive(Serialize, Tsify)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Effect {
    /// Give `request` to the worker's `runJob`, and its answer to the controller's `jobDone`.
    Run {
        id: u32,
        /// Play cannot go on without it.
        urgent: bool,
        #[tsify(type = "Uint8Array")]
        request: ByteBuf,
    },
    Cancel {
        id: u32,
    },
    /// Look up `seen` and the `rivals` where they are given, and then store what
    /// `resolveUpdate` makes of `update`, all in one transaction.
    Update {
        #[tsify(type = "Uint8Array")]
        update: ByteBuf,
        seen: Option<String>,
        rivals: Option<Rivals>,
    },
    Blame {
        blame: &'static str,
    },
    Attempt {
        attempt: AttemptRow,
    },
    Discard,
    Close,
    Seen {
        seen: String,
    },
    /// If `seen` is stored, give `receipt` to the game.
    CheckSeen {
        seen: String,
        #[tsify(type = "Uint8Array")]
        receipt: ByteBuf,
    },
}

/// The best times that stand ahead of a win's: those under `rules` of at most `time_ms`.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Rivals {
    rules: String,
    /// If there is one, only games of this grade are rivals.
    difficulty: Option<&'static str>,
    time_ms: f64,
    /// Counting may stop here.
    most: usize,
}

#[derive(Serialize, Tsify)]
pub struct Effects(Vec<Effect>);

pub fn effects(effects: Vec<AppEffect>) -> Result<Ts<Effects>> {
    to_js(Effects(effects.into_iter().map(effect).collect::<Result<_>>()?))
}

/// Gives a controller what the worker's `runJob` returned.
pub fn job_done(controller: &mut impl Controller, answer: &[u8], now: f64) -> Result<Ts<Effects>> {
    let (id, reply): (JobId, Reply) = from_bytes(answer)?;
    effects(controller.job_done(id, reply, now as u64))
}

fn effect(effect: AppEffect) -> Result<Effect> {
    Ok(match effect {
        AppEffect::Run(id, request) => Effect::Run {
            id: id.number,
            urgent: matches!(id.kind, JobKind::Deal | JobKind::Rescue),
            request: to_bytes(&(id, request))?.into(),
        },
        AppEffect::Cancel(id) => Effect::Cancel { id: id.number },
        AppEffect::CheckSeen(game, layout) => Effect::CheckSeen {
            seen: layout_key(&layout),
            receipt: to_bytes(&Receipt::Seen(game))?.into(),
        },
        AppEffect::Save(Change::Update(update)) => Effect::Update {
            seen: update.newly_seen.as_ref().map(layout_key),
            rivals: update.won_in_ms().map(|time_ms| Rivals {
                rules: rules_key(update.header.rules),
                difficulty: update.header.rules.difficulty().map(Keyword::keyword),
                time_ms: time_ms as f64,
                most: BEST_PLACES,
            }),
            update: to_bytes(&update)?.into(),
        },
        AppEffect::Save(Change::Blame(blame)) => Effect::Blame { blame: blame.keyword() },
        AppEffect::Save(Change::Attempt(attempt)) => Effect::Attempt { attempt: attempt.into() },
        AppEffect::Save(Change::Discard) => Effect::Discard,
        AppEffect::Save(Change::Close) => Effect::Close,
        AppEffect::Save(Change::Seen(layout)) => Effect::Seen { seen: layout_key(&layout) },
    })
}
