/** Which action each key has. Only characters and Space have one, and the player can change those. */
import { computed } from "@preact/signals";
import { Keys } from "./generated/page";
import { storedKeys } from "./settings";

/** On the game's screen. */
export const keymap = computed(
  () => new Keys(Object.entries(storedKeys.value ?? {}).map(([action, key]) => [action, String(key)])),
);

/** On every other screen. */
export const defaultKeymap = computed(() => new Keys([]));
