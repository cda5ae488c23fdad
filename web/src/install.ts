/** Offering to install the app. Safari has no such event, and store/keeping.ts leads the way there. */
import { keep, load } from "./store/web-storage";

let prompt: (() => void) | undefined;

/** Keeps the browser's own banner back, for a better moment. */
export function awaitInstallOffer(): void {
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    const show: unknown = Reflect.get(event, "prompt");
    prompt = typeof show === "function" ? () => show.call(event) : undefined;
  });
}

/** What shows the browser's question. It is given once, and never again. */
export function takeInstallOffer(): (() => void) | undefined {
  if (!prompt || load("localStorage", "offered-install")) return undefined;
  keep("localStorage", "offered-install", true);
  return prompt;
}
