/** A screen's keys. They work wherever the focus is, unless it is in something that needs them. */
import { useLayoutEffect, useRef } from "preact/hooks";
import { defaultKeymap } from "../keymap";
import { navigate } from "../router";

const JUMPS: Record<string, string> = { ArrowLeft: "H", ArrowDown: "J", ArrowUp: "K", ArrowRight: "L" };
/** Only a key that moves or steps does so again and again while it is held down. */
const REPEATING = /^(Arrow.+|left|down|up|right|[HJKL.,+=-])$/;
const SCREENS: Record<string, string> = {
  settings: "/settings",
  train: "/train",
  statistics: "/progress",
  history: "/progress",
  help: "/help",
  F1: "/help",
  D: "/today",
};

/** The keys that lead to other screens. Binding this to nothing keeps them from doing so. */
export const OTHER_SCREENS = Object.keys(SCREENS).join(" ");

/** What to do, under the names of its keys and actions separated by spaces. The space bar is `Space`. */
export type Bindings = Record<string, () => void>;

/**
 * `otherwise` gets the keys that are not bound, and returns whether it used one. `keymap` says which
 * action a key has.
 */
export function useKeys(
  bindings: Bindings,
  otherwise?: (key: string) => boolean,
  keymap = defaultKeymap,
): void {
  const latest = useRef({ bindings, otherwise });
  latest.current = { bindings, otherwise };
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const key = nameOf(event);
      if (!key) return;
      const meant = keymap.peek().action(key) ?? key;
      const action = Object.entries(latest.current.bindings).find(([names]) =>
        names.split(" ").some((name) => name === key || name === meant),
      )?.[1];
      const screen = SCREENS[meant];
      if (action && (!event.repeat || REPEATING.test(meant))) action();
      if (!action && screen && !event.repeat) navigate(screen);
      if (action || screen || latest.current.otherwise?.(key)) event.preventDefault();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
}

/** A key that is pressed with Ctrl, Alt or Cmd is the browser's, and has no name here. */
export function keyName(event: KeyboardEvent): string | undefined {
  if ((event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph")) return;
  return event.key === " " ? "Space" : event.key.normalize("NFKC");
}

function nameOf(event: KeyboardEvent): string | undefined {
  const key = keyName(event);
  const isIn = (selector: string) => event.target instanceof Element && event.target.matches(selector);
  if (!key || document.querySelector("dialog[open]") || isIn("input[type=text], textarea, select")) return;
  if (["Space", "Enter"].includes(key) && isIn("button, a")) return;
  if (key.startsWith("Arrow") && isIn("input[type=radio], [role=status]")) return;
  return (event.shiftKey && JUMPS[key]) || key;
}
