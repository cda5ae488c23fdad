/** A sync's work on the store. The cursors lie in it too, so that they go if it is cleared. */
import * as wasm from "../generated/worker";
import { withDatabase } from "../store/database";
import { run } from "../store/plans";
import { verifyStored } from "./history";

export async function beginSync(isFromStart: boolean): Promise<wasm.SyncStep> {
  // The games of earlier releases enter the change log as they are verified.
  await verifyStored();
  const stored = isFromStart ? undefined : await withDatabase((database) => database.get("caches", "sync"));
  return wasm.beginSync(stored && new TextDecoder().decode(stored));
}

export async function stepSync(sync: string, reply: string, now: number) {
  const planner = wasm.planSyncStep(sync, reply, now);
  const step = planner && (await run(() => planner));
  if (step)
    await withDatabase((database) => database.put("caches", new TextEncoder().encode(step.cursors), "sync"));
  return { step };
}
