/** Messages that belong to no screen. */
import { signal } from "@preact/signals";

/** Shown until it is closed, or the player moves on. */
export const alertText = signal<string | undefined>(undefined);

export function showAlert(text: string): void {
  alertText.value = text;
}

export function clearAlert(): void {
  alertText.value = undefined;
}
