/** Runs a controller: carries out its effects, and publishes its state. */
import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import type { Effect, Effects } from "./generated/page";
import { type Pending, start } from "./solver/calls";

export type StoreEffect = Exclude<Effect, { type: "run" | "cancel" }>;

export interface Controller<S> {
  begin(): Effects;
  jobDone(answer: Uint8Array, now: number): Effects;
  state(now: number): S;
  /** The codes of the cells from a top and a left up to a bottom and a right. */
  cells(area: Uint16Array): Uint32Array;
}

export type StateOf<C> = C extends Controller<infer S> ? S : never;

export class Driver<C extends Controller<StateOf<C>>> {
  readonly state: Signal<StateOf<C>>;
  /** The share that is done of a job that takes long and knows. */
  readonly progress = signal<number | undefined>(undefined);
  /** When the state was read, for a clock to go on from. */
  readAt = performance.now();
  private readonly jobs = new Map<number, Pending<Uint8Array>>();
  private isClosed = false;

  constructor(
    readonly controller: C,
    private readonly store: (effect: StoreEffect) => void = () => {},
  ) {
    this.perform(controller.begin());
    this.state = signal(controller.state(this.readAt));
  }

  act(intent: (controller: C, now: number) => Effects): void {
    if (this.isClosed) return;
    this.actUnseen(intent);
    this.readAt = performance.now();
    this.state.value = this.controller.state(this.readAt);
  }

  /** For an intent that changes nothing on the screen. */
  actUnseen(intent: (controller: C, now: number) => Effects): void {
    if (!this.isClosed) this.perform(intent(this.controller, performance.now()));
  }

  cells(area: Uint16Array): Uint32Array | undefined {
    return this.isClosed ? undefined : this.controller.cells(area);
  }

  /** A component may still read the controller, so it is left to the garbage collector to free. */
  close(): void {
    if (this.isClosed) return;
    this.isClosed = true;
    for (const job of this.jobs.values()) job.cancel();
  }

  private perform(effects: Effects): void {
    for (const effect of effects) {
      if (effect.type === "run") this.run(effect.id, effect.request, effect.urgent);
      else if (effect.type === "cancel") this.take(effect.id)?.cancel();
      else this.store(effect);
    }
  }

  private async run(id: number, request: Uint8Array, isUrgent: boolean): Promise<void> {
    const job = start("runJob", [request], isUrgent, (share) => (this.progress.value = share));
    this.jobs.set(id, job);
    const answer = await job.result;
    if (this.take(id) && answer) this.act((controller, now) => controller.jobDone(answer, now));
  }

  private take(id: number): Pending<Uint8Array> | undefined {
    const job = this.jobs.get(id);
    this.jobs.delete(id);
    return job;
  }
}

/** A driver that lives as long as its component. */
export function useDriver<C extends Controller<StateOf<C>>>(
  make: () => C,
  store?: (effect: StoreEffect) => void,
): Driver<C> {
  const driver = useMemo(() => new Driver(make(), store), []);
  useEffect(() => () => driver.close(), [driver]);
  return driver;
}

/** A part of a driver's state. The component renders again only when that part has changed. */
export function useSelection<S, T>(driver: { state: ReadonlySignal<S> }, select: (state: S) => T): T {
  // Reading the value subscribes to it, and equal text counts as no change.
  useMemo(() => computed(() => JSON.stringify(select(driver.state.value))), [driver]).value;
  return select(driver.state.peek());
}

/** Forty bits, like the terminal's seeds. */
export function newSeed(): number {
  return crypto.getRandomValues(new Uint8Array(5)).reduce((seed, byte) => seed * 256 + byte, 0);
}
