/** A race's client, tied to its socket and to the store. It outlives its screen while a replay is on show. */
import { effect, type Signal, signal, untracked } from "@preact/signals";
import type { Point } from "../board/camera";
import { newSeed } from "../driver";
import { openedRecord } from "../files";
import {
  type MouseAct,
  type Place,
  Race,
  type RaceEntry,
  type RaceOutputs,
  type RoomState,
} from "../generated/online";
import type { Playable } from "../play/input";
import { navigate, route } from "../router";
import { settings } from "../settings";
import { save } from "../store/journal";
import { ownSite } from "./api";

/** As `crates/online/src/race.rs` has them. */
export type Command =
  | "start"
  | "end-round"
  | "leave"
  | { replay: number }
  | { choose: { level: string; rounds: number } }
  | { "add-bot": string }
  | { remove: number }
  | { watch: boolean };

export type Seat = Pick<RaceEntry, "place" | "secret" | "name" | "isBack">;

export function review(record: Uint8Array): void {
  openedRecord.value = { id: `file-${newSeed()}`, record };
  navigate("/review");
}

export class LiveRace implements Playable {
  /** What a board needs. */
  readonly driver: { state: Signal<RoomState>; cells(area: Uint16Array): Uint32Array };
  private readonly client: Race;
  private readonly stop = new AbortController();
  private socket: WebSocket | undefined;
  /** For the next try while there is no socket, and for giving up a silent one while there is. */
  private socketTimer: number | undefined;
  private clockTimer: number | undefined;

  constructor(
    /** The address of its screen. */
    readonly fragment: string,
    seat: Seat,
  ) {
    const { questionMarks, flags, leftChords } = settings.peek();
    this.client = new Race({ ...seat, site: ownSite, questionMarks, flags, leftChords });
    const state = signal(this.client.state(performance.now()));
    this.driver = { state, cells: (area) => this.client.cells(area) };
    this.connect();
    const hurry = () => this.socket || document.hidden || this.state.phase === "closed" || this.connect();
    for (const type of ["online", "visibilitychange"]) addEventListener(type, hurry, this.stop);
    const stopFollowing = effect(() => {
      const { phase } = state.value;
      if (route.value) untracked(() => this.follow(phase));
    });
    this.stop.signal.addEventListener("abort", stopFollowing);
  }

  get state(): RoomState {
    return this.driver.state.peek();
  }

  get isClosed(): boolean {
    return this.stop.signal.aborted;
  }

  /** The seat is kept, so Back returns to the same round. */
  close(): void {
    this.stop.abort();
    this.hangUp();
    clearTimeout(this.clockTimer);
  }

  ask(command: Command): void {
    this.act((now) => this.client.ask(JSON.stringify(command), now));
  }

  command(command: "let-go" | "play-on" | "show-results"): void {
    this.act((now) => this.client.signal(command, now));
  }

  cell(command: "open-or-chord" | "cycle-mark", { row, column }: Place): void {
    this.act((now) => this.client.cell(command === "cycle-mark", row, column, now));
  }

  previewMark(place: Place | undefined): void {
    this.act((now) => this.client.previewMark(place, now));
  }

  mouse(act: MouseAct, button: number, { x, y }: Point, isUnseen = false): void {
    if (!isUnseen) this.act((now) => this.client.mouse(act, button, x, y, now));
  }

  isOpen({ row, column }: Place): boolean {
    return this.client.isOpen(row, column);
  }

  /** A new round calls the player back from a replay, and any other screen takes them out of the room. */
  private follow(phase: RoomState["phase"]): void {
    if (location.hash.startsWith("#/review")) phase === "countdown" && navigate(this.fragment);
    else if (location.hash !== `#${this.fragment}`) queueMicrotask(() => this.close());
  }

  private hangUp(): void {
    clearTimeout(this.socketTimer);
    if (this.socket) this.socket.onclose = this.socket.onmessage = this.socket.onopen = null;
    this.socket?.close();
    this.socket = undefined;
  }

  private connect(): void {
    this.hangUp();
    const lose = () => {
      this.hangUp();
      this.act((now) => this.client.signal("disconnected", now));
    };
    const hear = (intent: (now: number) => RaceOutputs) => {
      clearTimeout(this.socketTimer);
      this.socketTimer = setTimeout(lose, Race.silenceMs());
      this.act(intent);
    };
    this.socket = new WebSocket(this.client.socket());
    this.socketTimer = setTimeout(lose, Race.silenceMs());
    this.socket.onopen = () => hear((now) => this.client.signal("connected", now));
    this.socket.onmessage = ({ data }) => hear((now) => this.client.receive(String(data), now));
    this.socket.onclose = lose;
  }

  private act(intent: (now: number) => RaceOutputs): void {
    if (this.isClosed) return;
    for (const output of intent(performance.now())) {
      if (output.type === "send") this.socket?.send(output.text);
      else if (output.type === "store") save(output.change);
      else if (output.type === "review") location.hash !== `#${this.fragment}` || review(output.record);
      else this.socketTimer = setTimeout(() => this.connect(), output.ms);
    }
    const state = this.client.state(performance.now());
    clearTimeout(this.clockTimer);
    if (state.nextTickMs !== undefined)
      this.clockTimer = setTimeout(() => this.act(() => []), state.nextTickMs + 1);
    this.driver.state.value = state;
  }
}

let current: LiveRace | undefined;

/** The race of this address, if it is still connected. */
export function raceAt(fragment: string): LiveRace | undefined {
  return current?.fragment === fragment && !current.isClosed ? current : undefined;
}

export function joinRace(fragment: string, seat: Seat): LiveRace {
  current?.close();
  current = new LiveRace(fragment, seat);
  return current;
}
