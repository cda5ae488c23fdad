/** Putting off work that must not delay the next frame. */
import { options } from "preact";

export function afterNextFrame(work: () => void): void {
  requestAnimationFrame(() => setTimeout(work));
}

let isPostponed = false;
options.debounceRendering = (render) =>
  queueMicrotask(() => (isPostponed ? afterNextFrame(render) : render()));

/** What this task has just changed is rendered after the next frame. The canvas does not wait for Preact. */
export function postponeRender(): void {
  isPostponed = true;
  queueMicrotask(() => (isPostponed = false));
}
