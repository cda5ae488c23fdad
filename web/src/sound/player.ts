/** Playing sounds, once the player has switched them on. */
import { changeSettings, settings } from "../settings";
import type { Sound, Synth } from "./synth";

let audio: AudioContext | undefined;
let synth: Synth | undefined;

/** After a failure the game stays silent, and the next call tries again. */
export async function loadSounds(): Promise<void> {
  audio ??= new AudioContext({ latencyHint: "interactive" });
  const module = await import("./synth").catch(() => undefined);
  synth ??= module && new module.Synth(audio);
}

/** Audio starts only during a gesture, and stops again when the page is hidden. */
function wake(): void {
  if (audio?.state !== "running") audio?.resume().catch(() => {});
}

export function playSound(sound: Sound): void {
  const { sounds, volume } = settings.peek();
  if (!sounds) return;
  wake();
  synth?.play(sound, volume / 100);
}

export function hushSounds(): void {
  synth?.hush();
}

/** Lets the player hear what they have just chosen. */
export async function playSample(): Promise<void> {
  const loading = loadSounds();
  wake();
  await loading;
  playSound({ kind: "open", number: 0, opened: 20 });
}

export function switchSounds(sounds: boolean): void {
  changeSettings({ sounds });
  if (sounds) playSample();
  else hushSounds();
}
