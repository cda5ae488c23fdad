//! Dropping what has run out. Every instance does this, and none depends on another's having done it.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use crate::failure::Result;
use crate::shared::{Shared, now_ms};

const EVERY: Duration = Duration::from_secs(600);
const HOUR_MS: i64 = 3_600_000;
const ROOM_HOURS: i64 = 24;
const REPLAY_DAYS: i64 = 90;

pub async fn run(shared: Arc<Shared>) {
    let for_ever = async {
        loop {
            // A failure has been logged, and the next time will do.
            let _ = tidy(&shared).await;
            tokio::time::sleep(EVERY).await;
        }
    };
    shared.stopping.run_until_cancelled(for_ever).await;
}

async fn tidy(shared: &Shared) -> Result<()> {
    shared.guard.forget_idle();
    let pool = &shared.database.pool;
    let query = "SELECT CAST(COALESCE(SUM(bytes), 0) AS BIGINT) FROM accounts";
    let bytes: i64 = sqlx::query_scalar(query).fetch_one(pool).await?;
    shared.stored_bytes.store(bytes.cast_unsigned(), Ordering::Relaxed);
    let statements = [
        ("DELETE FROM codes WHERE expires < $1", 0),
        (
            "DELETE FROM rooms WHERE id IN
             (SELECT room FROM room_log GROUP BY room HAVING MAX(written) < $1)",
            ROOM_HOURS,
        ),
        (
            "UPDATE attempts SET moves = NULL WHERE ends < $1 AND moves IS NOT NULL",
            24 * REPLAY_DAYS,
        ),
    ];
    for (statement, hours) in statements {
        sqlx::query(statement).bind(now_ms() - hours * HOUR_MS).execute(pool).await?;
    }
    Ok(())
}
