/** Changes that a page with store version 3 left in `localStorage`. */
import type { PendingRow } from "../generated/page";
import { call } from "../solver/calls";
import { type AttemptV3, attemptFromV3, seenFromV3 } from "./migrations";
import { savingModule } from "./module";
import { run } from "./plans";
import { storedGame } from "./read";
import { keep, load } from "./web-storage";

interface ChangeV3 {
  game: string;
  at: number;
  effect:
    | { type: "update"; update: { bytes: number[] } }
    | { type: "blame"; blame: string }
    | { type: "attempt"; attempt: AttemptV3 }
    | { type: "seen"; seen: string }
    | { type: "discard" | "close" | "check-seen" };
}

async function pending({ game, at, effect }: ChangeV3): Promise<PendingRow | undefined> {
  switch (effect.type) {
    case "update": {
      const answer = await call(
        "pendingFromV3",
        Uint8Array.from(effect.update.bytes),
        game,
        at,
        await storedGame(game),
      );
      if (!answer) throw new DOMException("the worker failed");
      return answer.change;
    }
    case "blame":
      return { blame: { id: game, blame: effect.blame } };
    case "attempt":
      return { attempt: attemptFromV3(effect.attempt) };
    case "seen":
      return { seen: seenFromV3(effect.seen) };
    default:
      return undefined;
  }
}

/** If the store refuses them, they stay for the next page. */
export async function storeUnwrittenV3(): Promise<void> {
  const saving = await savingModule().catch(() => undefined);
  if (!saving) return;
  try {
    const [, json] = load("localStorage", "unwritten") as [build: string, json: string];
    for (const old of JSON.parse(json) as ChangeV3[]) {
      const change = await pending(old);
      if (change) await run(() => saving.planSave([change]));
    }
  } catch (error) {
    if (error instanceof DOMException) return;
  }
  keep("localStorage", "unwritten", undefined);
}
