/** What the player has chosen. Keys that a later version wrote are kept. */
import { computed, signal } from "@preact/signals";
import {
  defaultRules,
  Link,
  type OwnRules,
  type PageSettings,
  readSettings,
  type SettingValue,
} from "./generated/page";
import { keep, load, withDefaults } from "./store/web-storage";

/** The key of each action that has left its default. */
type ChangedKeys = Record<string, unknown> | null;

const NOTHING_STORED = { version: 1, keys: {} as ChangedKeys };

const stored = signal(withDefaults(NOTHING_STORED, load("localStorage", "settings")));

/** The wasm has the defaults and the allowed values, so this can be read only once it has loaded. */
export const settings = computed(() => readSettings(stored.value));

export const storedKeys = computed(() => stored.value.keys);

export function changeSettings(
  change: Partial<Record<keyof PageSettings, SettingValue>> | { keys: ChangedKeys },
): void {
  // Another tab may have changed something else meanwhile.
  stored.value = { ...withDefaults(stored.value, load("localStorage", "settings")), ...change };
  keep("localStorage", "settings", stored.value);
}

/** The rules that the player last chose. */
export function savedRules(): OwnRules {
  const rules = withDefaults(defaultRules(), load("localStorage", "rules"));
  try {
    Link.random(rules).free();
    return rules;
  } catch {
    return defaultRules();
  }
}

export function saveRules(rules: OwnRules): void {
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
export const wantsDark = computed(() =>
  settings.value.scheme === "system" ? prefersDark.value : settings.value.scheme === "dark",
);
export const isUprightPhone = media("(orientation: portrait) and (max-width: 599px)");
export const isTouch = media("(pointer: coarse)");

const prefersStill = media("(prefers-reduced-motion: reduce)");
export const isAnimated = computed(() => settings.value.motion === "animated" && !prefersStill.value);
