/** One worker and the calls that wait for it. A worker that dies is replaced, and its call repeated. */
import wasmUrl from "../generated/worker_bg.wasm?url";
import { reloadIfOutdated } from "../updates";
import { catalogue, language } from "../words";
import type { Calls, FromWorker, ToWorker } from "../worker/protocol";

/** A worker can end without any event, so silence is how its death shows. */
const SILENCE_MS = { untilTaken: 1500, whileWorking: 15_000 };
/** Most calls end within this time, which is quicker than replacing the worker to cancel them. */
const CANCEL_AFTER_MS = 50;
/** Wasm memory never shrinks, so a worker that has had a call this large is replaced. */
const LARGE_CALL_BYTES = 200_000;
const MOST_ATTEMPTS = 3;

export interface Call {
  name: keyof Calls;
  parameters: unknown[];
  resolve(result: unknown): void;
  reject(error: Error): void;
  failures: number;
  onProgress?: ((share: number) => void) | undefined;
}

let compiled: Promise<WebAssembly.Module> | undefined;

function compile(): Promise<WebAssembly.Module> {
  // `compileStreaming` would refuse a host that sends the wrong MIME type.
  compiled ??= fetch(wasmUrl)
    .then((response) => response.arrayBuffer())
    .then((bytes) => WebAssembly.compile(bytes));
  return compiled.catch((error) => {
    compiled = undefined;
    throw error;
  });
}

export class Lane {
  private worker: Worker | undefined;
  private queue: Call[] = [];
  private running: Call | undefined;
  private watchdog: number | undefined;

  get isBusy(): boolean {
    return this.running !== undefined;
  }

  add(call: Call): void {
    this.queue.push(call);
    this.next();
  }

  cancel(call: Call): void {
    this.queue = this.queue.filter((queued) => queued !== call);
    if (this.running !== call) return;
    call.resolve = call.reject = () => {};
    call.failures = MOST_ATTEMPTS;
    setTimeout(() => this.running === call && this.fail(), CANCEL_AFTER_MS);
  }

  private async next(): Promise<void> {
    const call = this.running ? undefined : this.queue.shift();
    if (!call) return;
    this.running = call;
    try {
      const module = await compile();
      if (this.running !== call) return;
      const message: ToWorker = {
        module,
        language: language.peek(),
        catalogue,
        name: call.name,
        parameters: call.parameters,
      };
      // A new worker may have to be downloaded first.
      this.expectWithin(this.worker ? SILENCE_MS.untilTaken : SILENCE_MS.whileWorking);
      this.worker ??= this.spawn();
      this.worker.postMessage(message);
    } catch {
      if (this.running === call) this.fail();
    }
  }

  private spawn(): Worker {
    const worker = new Worker(new URL("../worker/main.ts", import.meta.url));
    worker.onerror = (event) => {
      event.preventDefault();
      console.warn("the worker failed:", event.message);
      this.fail();
    };
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if (data.type === "done") return this.finish(data.result);
      this.expectWithin(SILENCE_MS.whileWorking);
      if (data.share !== undefined) this.running?.onProgress?.(data.share);
    };
    return worker;
  }

  private expectWithin(ms: number): void {
    clearTimeout(this.watchdog);
    this.watchdog = setTimeout(() => this.fail(), ms);
  }

  private finish(result: unknown): void {
    const call = this.release();
    const isLarge = (value: unknown) => value instanceof Uint8Array && value.length > LARGE_CALL_BYTES;
    if (isLarge(result) || call?.parameters.some(isLarge)) this.stopWorker();
    call?.resolve(result);
    this.next();
  }

  private fail(): void {
    const call = this.release();
    this.stopWorker();
    if (call && ++call.failures < MOST_ATTEMPTS) this.queue.unshift(call);
    else call?.reject(new Error("the worker failed"));
    if (call?.failures === MOST_ATTEMPTS) reloadIfOutdated();
    this.next();
  }

  private release(): Call | undefined {
    const call = this.running;
    clearTimeout(this.watchdog);
    this.running = undefined;
    return call;
  }

  private stopWorker(): void {
    if (this.worker) this.worker.onmessage = this.worker.onerror = null;
    this.worker?.terminate();
    this.worker = undefined;
  }
}
