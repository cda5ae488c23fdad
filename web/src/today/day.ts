/** The date as it turns, and whether the player has looked at its dailies. */
import { computed, signal } from "@preact/signals";
import { today } from "../links";
import { keep, load } from "../store/web-storage";

/** A timer to midnight would run late after the device has slept, or has moved to another zone. */
const CHECK_EVERY_MS = 30_000;

export const date = signal(today());
const lastSeen = signal(load("localStorage", "day-seen"));
export const isDayNew = computed(() => lastSeen.value !== date.value);

const check = () => (date.value = today());
setInterval(check, CHECK_EVERY_MS);
document.addEventListener("visibilitychange", check);

export function noteDaySeen(): void {
  lastSeen.value = check();
  keep("localStorage", "day-seen", lastSeen.peek());
}
