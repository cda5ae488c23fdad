//! A controller's effects, as the page carries them out.

use saolei_app::controller::{Controller, Effect as AppEffect};
use saolei_app::jobs::{JobId, JobKind, Reply};
use saolei_records::Change;
use saolei_records::keyword::Keyword;
use serde::Serialize;
use serde_bytes::ByteBuf;
use tsify::{Ts, Tsify};

use crate::convert::{Result, from_bytes, to_bytes, to_js};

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
    /// Store what `pendingChange` makes of `change`, and give the outcome to the controller's `receipt`.
    Save {
        #[tsify(type = "Uint8Array")]
        change: ByteBuf,
        game: u32,
        /// How the change ends its game, if it does.
        result: Option<&'static str>,
    },
    /// The controller is done with its current game.
    Close,
    /// Ask whether `layout` has been seen, and give the outcome to the controller's `receipt`.
    CheckSeen {
        layout: String,
        game: u32,
    },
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
        AppEffect::CheckSeen(game, layout) => {
            Effect::CheckSeen { layout: layout.to_string(), game: game.0 }
        }
        AppEffect::Save(Change::Close) => Effect::Close,
        AppEffect::Save(change) => {
            let update = if let Change::Update(update) = &change { Some(update) } else { None };
            Effect::Save {
                game: update.map_or(0, |update| update.game.0),
                result: update.and_then(|update| update.end).map(|end| end.outcome.keyword()),
                change: to_bytes(&change)?.into(),
            }
        }
    })
}
