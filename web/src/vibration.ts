/** Vibration, on the phones that have it. iOS has none, and computers have the function but no motor. */
import { isTouch, settings } from "./settings";

export function canVibrate(): boolean {
  return isTouch.peek() && "vibrate" in navigator;
}

/** `pattern` is in milliseconds, on and off by turns. */
export function vibrate(pattern: VibratePattern): void {
  if (canVibrate() && settings.peek().vibrates) navigator.vibrate(pattern);
}
