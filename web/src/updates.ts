/** The service worker, which keeps the site for offline use. A new version takes over between games. */
import { flush, storageTrouble } from "./store/journal";

/**
 * A new game changes the address, and Chromium then asks for the icon again. A request that comes
 * while the old worker is stopping keeps that worker in charge.
 */
const QUIET_MS = 600;

let registration: ServiceWorkerRegistration | undefined;
/** Another tab has switched to a new version, so this one should follow. */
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
  else setTimeout(() => registration?.waiting?.postMessage({ type: "SKIP_WAITING" }), QUIET_MS);
}

/**
 * For when a file of this build cannot be had. Without a service worker, that is what becomes of a
 * tab once the host has a newer build, and only a reload helps.
 */
export async function reloadIfOutdated(): Promise<void> {
  const script = document.querySelector("script[type=module]")?.getAttribute("src");
  const response = await fetch(location.pathname, { cache: "no-store" }).catch(() => undefined);
  const page = response?.ok ? await response.text() : "";
  // The login page of a public network is no newer build.
  if (!script || !page.includes("check-browser.js") || page.includes(script)) return;
  isOutdated = !registration?.waiting;
  await updateIfWaiting();
}
