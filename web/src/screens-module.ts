/** The wasm module with the controllers of the review, the editor, the trainer and the automatic player. */
import { effect } from "@preact/signals";
import init, { setLanguage } from "./generated/screens";
import { catalogue, language } from "./words";

let loading: Promise<void> | undefined;

async function load(): Promise<void> {
  await init();
  effect(() => setLanguage(language.value, catalogue));
}

/** Settles once the module can be called. After a failure, the next call tries again. */
export function loadScreensModule(): Promise<void> {
  loading ??= load().catch((error) => {
    loading = undefined;
    throw error;
  });
  return loading;
}
