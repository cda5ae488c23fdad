/** Every sound, made from tones and noise. It is downloaded when sound is switched on. */
import { BLAST } from "../board/motion";
import type { MoveCue } from "../generated/page";

export type Sound = Pick<MoveCue, "kind" | "opened" | "number"> | { kind: "best" };

/** Semitones above the lowest note. No two notes of a pentatonic scale clash, however fast the play. */
const SCALE = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24];
const LOWEST_HZ = 392;

const pitch = (step: number) => LOWEST_HZ * 2 ** ((SCALE[step] ?? 24) / 12);

export class Synth {
  private readonly noise: AudioBuffer;
  /** The way out for the latest sound, by which the next move silences a long one. */
  private voice: GainNode;
  private isLong = false;

  constructor(private readonly audio: BaseAudioContext) {
    this.voice = audio.createGain();
    this.noise = audio.createBuffer(1, audio.sampleRate, audio.sampleRate);
    const samples = this.noise.getChannelData(0);
    for (let at = 0; at < samples.length; at++) samples[at] = 2 * Math.random() - 1;
  }

  /** `volume` is from 0 to 1. */
  play(sound: Sound, volume: number): void {
    if (sound.kind !== "best") this.hush();
    // The ear hears loudness on a curve.
    this.voice = new GainNode(this.audio, { gain: volume ** 2 });
    this.voice.connect(this.audio.destination);
    this.isLong = ["loss", "win", "best"].includes(sound.kind);
    switch (sound.kind) {
      case "open":
      case "chord":
        this.open(sound.number, sound.opened, sound.kind === "chord");
        break;
      case "flag":
        this.burst(0, 0.03, 2500, 0.25);
        this.tone(0, 0.11, 300, 0.4, 620);
        break;
      case "unflag":
        this.tone(0, 0.09, 520, 0.28, 260);
        break;
      case "loss":
        this.tone(0, 0.5, 130, 0.5, 38);
        this.burst(0, 0.6, 900, 0.45);
        for (let turn = 1; turn <= 8; turn++)
          this.burst(
            (BLAST.pauseMs + turn * BLAST.gapMs) / 1000,
            0.16,
            1500 - 120 * turn,
            0.3 - 0.025 * turn,
          );
        break;
      case "win":
        this.run([0, 2, 3, 5], 0, 0.09, 0.5, 0.24);
        break;
      case "best":
        this.run([5, 7, 8, 10, 8, 10], 0.4, 0.08, 0.6, 0.16);
        break;
    }
  }

  hush(): void {
    if (this.isLong) this.voice.gain.setTargetAtTime(0, this.audio.currentTime, 0.02);
  }

  /** A higher number has a higher note, a flood runs up the scale, and a chord is two notes at once. */
  private open(number: number, opened: number, isChord: boolean): void {
    const notes = opened > 8 ? Math.min(6, Math.round(Math.log2(opened)) - 1) : 1;
    this.run(
      Array.from({ length: notes }, (_, step) => number + step),
      0,
      0.045,
      0.14,
      0.26,
    );
    if (isChord) this.tone(0.015, 0.16, pitch(number + 2), 0.2);
    if (opened > 8) this.burst(0, 0.28, 1800, 0.1);
  }

  private run(steps: number[], start: number, gap: number, length: number, loudness: number): void {
    for (const [index, step] of steps.entries())
      this.tone(start + index * gap, length, pitch(step), loudness);
  }

  /** Times are in seconds from now. */
  private tone(start: number, length: number, hertz: number, loudness: number, endHertz = hertz): void {
    const [source, at] = [
      new OscillatorNode(this.audio, { type: "triangle" }),
      this.audio.currentTime + start,
    ];
    source.frequency.setValueAtTime(hertz, at).exponentialRampToValueAtTime(endHertz, at + length);
    this.pluck(source, source, at, length, loudness);
  }

  /** Noise with nothing above `hertz`. */
  private burst(start: number, length: number, hertz: number, loudness: number): void {
    const source = new AudioBufferSourceNode(this.audio, { buffer: this.noise });
    const filtered = source.connect(new BiquadFilterNode(this.audio, { frequency: hertz }));
    this.pluck(source, filtered, this.audio.currentTime + start, length, loudness);
  }

  /** Lets a source rise quickly and die away. Without the rise it would click. */
  private pluck(
    source: AudioScheduledSourceNode,
    output: AudioNode,
    at: number,
    length: number,
    loudness: number,
  ): void {
    const envelope = new GainNode(this.audio, { gain: 0 });
    envelope.gain.setValueAtTime(0, at).linearRampToValueAtTime(loudness, at + 0.005);
    envelope.gain.exponentialRampToValueAtTime(0.001, at + length);
    output.connect(envelope).connect(this.voice);
    source.start(at);
    source.stop(at + length);
  }
}
