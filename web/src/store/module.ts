/** The wasm module that plans what to store. The first board does not wait for it. */
import init, { pendingGames, planHasSeen, planSave } from "../generated/saving";

const CALLS = { planSave, planHasSeen, pendingGames };
type Saving = typeof CALLS;

let loading: Promise<Saving> | undefined;

async function load(): Promise<Saving> {
  await init();
  return CALLS;
}

/** After a failure, the next call tries again. */
export function savingModule(): Promise<Saving> {
  loading ??= load().catch((error) => {
    loading = undefined;
    throw error;
  });
  return loading;
}
