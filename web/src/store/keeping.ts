/** Keeping the browser from deleting the records. Each needs something else. */
import { showAlert } from "../alerts";
import { t } from "../words";
import { withDatabase } from "./database";
import { keep, load } from "./web-storage";

/** So many games and answers are something to lose, even without a win. */
const MANY = 8;

/** Every browser on an iPhone is Safari underneath, and has its rules for storage. */
const isSafari = navigator.vendor === "Apple Computer, Inc.";
const isInstalled = matchMedia("(display-mode: standalone)").matches;

/**
 * - `safari-tab`: all is deleted after a week without a visit. Only installing the site helps.
 * - `safari-app`: nothing is deleted, but the installed app starts with an empty store of its own.
 * - `firefox`: asking it to keep the records shows a prompt, so only an explained button may ask.
 * - `other`: it decides in silence whether to keep them.
 */
export const keeper = isSafari
  ? isInstalled
    ? "safari-app"
    : "safari-tab"
  : navigator.userAgent.includes("Firefox/")
    ? "firefox"
    : "other";

let isProtected = false;

function storedCount(): Promise<number> {
  return withDatabase(
    async (database) => (await database.count("games")) + (await database.count("attempts")),
  );
}

function tellOnce(message: "keep-safari-alert" | "keep-app-alert"): void {
  if (load("localStorage", "told-of-keeping")) return;
  keep("localStorage", "told-of-keeping", true);
  showAlert(t(message));
}

/** Call this when the player has something to lose: `now` after a win or an import, or else `if-many`. */
export async function protectRecords(when: "now" | "if-many"): Promise<void> {
  if (isProtected || keeper === "firefox") return;
  if (when === "if-many" && (await storedCount().catch(() => 0)) < MANY) return;
  isProtected = true;
  if (keeper === "safari-tab") tellOnce("keep-safari-alert");
  else await navigator.storage?.persist?.().catch(() => {});
}

/** Tells a player who has just installed the app in Safari where the games from the tab are. */
export async function welcomeToApp(): Promise<void> {
  if (keeper === "safari-app" && (await storedCount().catch(() => 1)) === 0) tellOnce("keep-app-alert");
}
