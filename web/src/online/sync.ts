/** Syncing in the background, for as long as the player has it on. Loading this module starts it. */
import { effect, signal, untracked } from "@preact/signals";
import { showAlert } from "../alerts";
import type { SyncStep } from "../generated/worker";
import { revision } from "../progress/transfer";
import { start } from "../solver/calls";
import { readTogether } from "../store/database";
import { lastLogged } from "../store/facts";
import { flush } from "../store/journal";
import { t } from "../words";
import { amendLogin, isRefused, type Login, login, post, Refused } from "./api";

/** How often it looks for changes here, and how often it asks for those of other devices. */
const LOOK_EVERY_MS = 5000;
const ASK_EVERY_MS = 30_000;

export type SyncStatus =
  | { stage: "busy"; games: number }
  | { stage: "done"; at: number; leftOut: number }
  | { stage: "failed"; error: unknown };

export const syncStatus = signal<SyncStatus | undefined>(undefined);
/** The numbers of the account's other devices, as last heard. */
export const otherDevices = signal("");

let running: Promise<void> | undefined;
let last = { at: 0, logged: -1 };

function orThrow<T>(answer: T | "unavailable" | undefined): T {
  if (answer === undefined || answer === "unavailable") throw new DOMException("the store is unavailable");
  return answer;
}

const begin = async (isFromStart: boolean) => orThrow(await start("beginSync", [isFromStart], false).result);
const logged = async () => (await readTogether(lastLogged)) ?? 0;

async function run(to: Login): Promise<void> {
  await flush();
  last = { at: Date.now(), logged: await logged() };
  let [step, hasRestarted] = [await begin(false), false];
  while (!step.isDone) {
    // The player may have turned sync off, or moved to another account.
    if (!login.peek()?.syncs || login.peek()?.token !== to.token) return;
    let reply = "";
    try {
      if (step.call) reply = await post(to, ...step.call);
    } catch (error) {
      if (hasRestarted || !isRefused(error, "restored")) throw error;
      [step, hasRestarted] = [await begin(true), true];
      continue;
    }
    const next = orThrow(await start("stepSync", [step.sync, reply, Date.now()], false).result).step;
    if (!next) throw new Refused("not-a-server");
    step = next;
    if (step.games > 0) syncStatus.value = { stage: "busy", games: step.games };
  }
  syncStatus.value = { stage: "done", at: Date.now(), leftOut: step.leftOut };
  if (step.hasChangedRecords) revision.value++;
  tellOfDevices(step);
}

function tellOfDevices({ devices }: SyncStep): void {
  otherDevices.value = devices.map(([id]) => id).join();
  const added = devices.filter(([id]) => id > (login.peek()?.knownDevice ?? 0));
  if (added.length === 0) return;
  showAlert(added.map(([, name]) => t("sync-new-device", { name })).join(" "));
  amendLogin({ knownDevice: Math.max(...added.map(([id]) => id)) });
}

function fail(error: unknown): void {
  const isLasting = error instanceof Refused && !isRefused(error, "unreachable", "unavailable", "too-fast");
  if (isLasting && syncStatus.peek()?.stage !== "failed" && !location.hash.startsWith("#/together"))
    showAlert(t("sync-paused"));
  syncStatus.value = { stage: "failed", error };
}

export function syncNow(): Promise<void> {
  const to = login.peek();
  if (!to?.syncs) return Promise.resolve();
  running ??= run(to)
    .catch(fail)
    .finally(() => (running = undefined));
  return running;
}

async function syncIfDue(): Promise<void> {
  if (running || !login.peek()?.syncs) return;
  const isStale = !document.hidden && Date.now() - last.at >= ASK_EVERY_MS;
  const isRetry = syncStatus.peek()?.stage === "failed" && !document.hidden;
  if (isStale || isRetry || (await logged().catch(() => last.logged)) !== last.logged) await syncNow();
}

let syncsWith: string | undefined;
effect(() => {
  const token = login.value?.syncs ? login.value.token : undefined;
  if (token === syncsWith) return;
  syncsWith = token;
  syncStatus.value = undefined;
  untracked(() => (running ?? Promise.resolve()).then(syncNow));
});
setInterval(syncIfDue, LOOK_EVERY_MS);
addEventListener("online", syncNow);
document.addEventListener("visibilitychange", syncNow);
