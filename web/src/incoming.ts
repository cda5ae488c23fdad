/** What the player has brought to be analysed, on its way to the editor. */
import { signal } from "@preact/signals";
import { navigate, route } from "./router";

/** A picture, or a position that the worker has read. */
export const incoming = signal<Blob | Uint8Array | undefined>(undefined);

export function analyse(what: Blob | Uint8Array): void {
  const screen = route.peek()?.screen;
  if (screen !== "analyse" && screen !== "position") navigate("/analyse");
  incoming.value = what;
}

export function isPicture(file: Blob): boolean {
  return file.type.startsWith("image/");
}
