/**
 * The second half of a double tap, click or Enter reaches only what the first half could have
 * reached. Whatever has appeared, moved or changed its meaning in between does not get it.
 */

/** The longest gap that systems take for a double click by default. */
const DOUBLE_MS = 500;
/** How far apart the two halves may land, in CSS pixels. */
const REACH = { mouse: 12, finger: 40 };
/** An element with `data-meaning` says there what a press on it does, and any other by its label. */
const CONTROLS = "button, a, input, select, textarea, dialog, [data-meaning]";

function meaning(control: Element): string | null {
  return control.getAttribute("data-meaning") ?? control.getAttribute("aria-label") ?? control.textContent;
}

function appearance(control: Element): string {
  const { x, y, width, height } = control.getBoundingClientRect();
  return `${[x, y, width, height].map(Math.round)} ${meaning(control)}`;
}

function reachableControls(): Element[] {
  const dialog = document.querySelector("dialog[open]");
  return [...(dialog ? [dialog] : []), ...(dialog ?? document).querySelectorAll(CONTROLS)];
}

function controlOf({ target }: Event): Element | null {
  return target instanceof Element ? target.closest(CONTROLS) : null;
}

function isNear(press: PointerEvent, other: PointerEvent): boolean {
  const reach = press.pointerType === "mouse" ? REACH.mouse : REACH.finger;
  return Math.hypot(press.clientX - other.clientX, press.clientY - other.clientY) <= reach;
}

/** A change of address that no link made, such as Back, comes between two presses and parts them. */
function onOtherNavigation(pressed: () => unknown, forget: () => void): void {
  addEventListener("popstate", () => pressed() instanceof HTMLAnchorElement || forget());
}

function swallow(event: Event): void {
  event.stopImmediatePropagation();
  event.preventDefault();
}

interface Press {
  down: PointerEvent;
  control: Element | null;
  /** How each control appeared just before the press. */
  before: Map<Element, string>;
  /** What the control under it meant then. */
  meant: string | null;
  upAt?: number;
}

function guardPointers(): void {
  let last: Press | undefined;
  let isSwallowing = false;

  function down(event: PointerEvent): void {
    if (!event.isPrimary) return;
    const control = controlOf(event);
    const isSecondHalf =
      last?.upAt !== undefined && event.timeStamp - last.upAt < DOUBLE_MS && isNear(event, last.down);
    isSwallowing = isSecondHalf && control !== null && last?.before.get(control) !== appearance(control);
    // Its default stays, or there would be no `mousedown` by which to keep the focus where it is.
    if (isSwallowing) event.stopImmediatePropagation();
    else {
      const before = new Map(reachableControls().map((each) => [each, appearance(each)]));
      last = { down: event, control, before, meant: control && meaning(control) };
    }
  }

  function up(event: PointerEvent): void {
    if (last && event.isPrimary && !isSwallowing && isNear(event, last.down)) last.upAt = event.timeStamp;
  }

  function click(event: MouseEvent): void {
    const control = controlOf(event);
    // A button may also turn into another while it is held down.
    const hasChanged =
      control?.matches("button") &&
      last &&
      control === controlOf(last.down) &&
      meaning(control) !== last.meant;
    // A click with no count comes from a key or a screen reader.
    if (event.detail > 0 && (isSwallowing || hasChanged)) swallow(event);
    isSwallowing = false;
  }

  addEventListener("pointerdown", down, true);
  addEventListener("pointerup", up, true);
  addEventListener("mousedown", (event) => isSwallowing && swallow(event), true);
  addEventListener("click", click, true);
  addEventListener("keydown", () => (last = undefined), true);
  onOtherNavigation(
    () => last?.control,
    () => (last = undefined),
  );
}

/** What Space and Enter act on now. */
function keyTargets(): unknown[] {
  const focused = document.activeElement?.closest("button, a");
  const scene = document.querySelector("dialog[open]") ?? document.querySelector(".board-frame");
  return [focused, scene].flatMap((target) => [target, target && meaning(target)]);
}

function guardKeys(): void {
  let last: { key: string; at: number; targets: unknown[] } | undefined;
  let isSwallowing = false;

  function down(event: KeyboardEvent): void {
    const targets = keyTargets();
    const isSecondHalf = last?.key === event.key && (event.repeat || event.timeStamp - last.at < DOUBLE_MS);
    isSwallowing = isSecondHalf && targets.some((target, index) => target !== last?.targets[index]);
    if (isSwallowing) swallow(event);
    else
      last = [" ", "Enter"].includes(event.key)
        ? { key: event.key, at: event.timeStamp, targets }
        : undefined;
  }

  addEventListener("keydown", down, true);
  // Space presses a button as it comes up.
  addEventListener("keyup", (event) => isSwallowing && swallow(event), true);
  addEventListener("pointerdown", () => (last = undefined), true);
  onOtherNavigation(
    () => last?.targets[0],
    () => (last = undefined),
  );
}

export function guardAgainstDoubleTaps(): void {
  guardPointers();
  guardKeys();
}
