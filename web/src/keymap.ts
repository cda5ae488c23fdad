/** The game's keys, as the player has set them. */
import { computed } from "@preact/signals";
import { Keys } from "./generated/page";
import { settings } from "./settings";

const stored = computed(() => settings.value.keys);

export const keymap = computed(
  () => new Keys(Object.entries(stored.value ?? {}).flatMap(([action, key]) => [action, String(key)])),
);

/** The default key of what the key of this name now does. Only characters and Space can be changed. */
export function toDefaultKey(name: string): string | undefined {
  if (name !== "Space" && [...name].length > 1) return name;
  return keymap.value.toDefault(name === "Space" ? " " : name)?.replace(" ", "Space");
}
