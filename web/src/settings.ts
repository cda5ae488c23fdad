/** What the player has chosen. Keys that a later version wrote are kept. */
import { computed, signal } from "@preact/signals";
import { defaultRules, Link, type RulesRow } from "./generated/page";
import { keep, load, withDefaults } from "./store/web-storage";

const DEFAULTS = {
  version: 1,
  /** Empty until chosen, so that the browser's languages decide. */
  language: "",
  scheme: "system",
  look: "modern",
  showsClock: true,
  questionMarks: false,
  cursorFollowsMouse: true,
  flags: "manual",
  leftChords: true,
  counters: false,
  /** The key of each action that has left its default. */
  keys: {} as Record<string, unknown> | null,
  tapChords: true,
  longPressMs: 300,
  vibrates: true,
  turnsBoards: true,
};

export type Settings = typeof DEFAULTS;

export const settings = signal(withDefaults(DEFAULTS, load("localStorage", "settings")));

export function changeSettings(change: Partial<Settings>): void {
  settings.value = { ...withDefaults(settings.value, load("localStorage", "settings")), ...change };
  keep("localStorage", "settings", settings.value);
}

/** The rules that the player last chose. */
export function savedRules(): RulesRow {
  const rules = withDefaults(defaultRules(), load("localStorage", "rules"));
  try {
    Link.random(rules).free();
    return rules;
  } catch {
    return defaultRules();
  }
}

export function saveRules(rules: RulesRow): void {
  keep("localStorage", "rules", rules);
}

/** Whether a media query matches, kept up to date. */
export function media(query: string) {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.addEventListener("change", () => {
    matches.value = list.matches;
  });
  return matches;
}

const prefersDark = media("(prefers-color-scheme: dark)");
export const isDark = computed(() =>
  settings.value.scheme === "system" ? prefersDark.value : settings.value.scheme === "dark",
);
export const isTouch = media("(pointer: coarse)");
