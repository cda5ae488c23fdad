/** The service worker, which keeps the site for offline use. A new version takes over between games. */
import { flush, storageTrouble } from "./store/journal";

let registration: ServiceWorkerRegistration | undefined;
/** Another tab has switched to a new version, whose files are now the only ones kept. */
let isOutdated = false;
let isSwitching = false;

/** `isBetweenGames` says whether a reload would interrupt nothing. */
export async function keepForOffline(isBetweenGames: () => boolean): Promise<void> {
  // Plain HTTP has no service workers.
  const workers: ServiceWorkerContainer | undefined = navigator.serviceWorker;
  if (!workers) return;
  let hadController = workers.controller !== null;
  workers.addEventListener("controllerchange", () => {
    isOutdated ||= hadController;
    hadController = true;
    if (isSwitching && isBetweenGames()) updateIfWaiting();
  });
  registration = await workers.register("./sw.js").catch(() => undefined);
  if (isBetweenGames()) updateIfWaiting();
  // An installed app may stay open for weeks without a navigation, which is when browsers check.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration?.update().catch(() => {});
  });
}

export async function updateIfWaiting(): Promise<void> {
  if (!isOutdated && !registration?.waiting) return;
  await flush();
  if (storageTrouble.peek() === "storage-waiting") return;
  isSwitching = true;
  if (isOutdated) location.reload();
  else registration?.waiting?.postMessage({ type: "SKIP_WAITING" });
}
