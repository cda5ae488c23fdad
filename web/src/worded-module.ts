/** Loading a wasm module that words things in the page's language. */
import { effect } from "@preact/signals";
import { catalogue, language } from "./words";

/** The function that it returns settles once the module can be called. After a failure, the next call tries again. */
export function wordedModule(
  init: () => Promise<unknown>,
  setLanguage: (tag: string, catalogue: string) => void,
): () => Promise<void> {
  let loading: Promise<void> | undefined;
  const load = async () => {
    await init();
    effect(() => setLanguage(language.value, catalogue));
  };
  return () => {
    loading ??= load().catch((error) => {
      loading = undefined;
      throw error;
    });
    return loading;
  };
}
