/** A board in its frame. The cells are drawn outside Preact, which renders only what lies around them. */
import { computed, effect, type ReadonlySignal, untracked, useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { useSelection } from "../driver";
import type { BoardState, MoveCue, Place } from "../generated/page";
import { isAnimated, isUprightPhone, settings } from "../settings";
import { palette } from "../themes/current";
import { IconButton } from "../ui/Button";
import { language, t } from "../words";
import { UNIT } from "./aria-grid";
import { listenToMouse, type MouseHandlers } from "./mouse";
import { Surface } from "./surface";
import { type Feedback, listenToTouch, type TouchHandlers } from "./touch";

/** What a board needs of a driver. */
export interface BoardDriver {
  state: ReadonlySignal<{ board: BoardState; cue?: MoveCue | undefined }>;
  cells(area: Uint16Array): Uint32Array | undefined;
}

/** An upright phone is about this many cells wide. */
const COLUMNS_ON_A_PHONE = 12;

/** A surface that lasts until the driver or the board's size changes. */
export function useSurface(name: string, driver: BoardDriver, fixedCell = 0): Surface {
  const { width, height } = useSelection(driver, ({ board: { width, height } }) => ({ width, height }));
  return useMemo(
    () => new Surface(name, width, height, (area) => driver.cells(Uint16Array.from(area)), fixedCell),
    [name, driver, width, height, fixedCell],
  );
}

interface Props {
  surface: Surface;
  driver: BoardDriver;
  handlers?: TouchHandlers & MouseHandlers;
  /** What a tap does instead of opening a cell, which a line around the board shows. */
  mode?: "flag" | "ask" | undefined;
  /** Changes when the cells take a press differently, as with a pause or another puzzle. */
  scene?: string;
  /** Laid out in cells, over the board. */
  overlay?: ComponentChildren;
  /** A wide board is not turned on a phone, since it must match a picture. */
  isNeverTurned?: boolean;
  children?: ComponentChildren;
}

export function Board({
  surface,
  driver,
  handlers = {},
  mode,
  scene = "",
  overlay,
  isNeverTurned = false,
  children,
}: Props) {
  const frame = useRef<HTMLDivElement>(null);
  const latest = useRef(handlers);
  latest.current = handlers;
  const feedback = useSignal<Feedback>(undefined);
  const { columns, rows } = surface.camera;

  useLayoutEffect(() => {
    if (!frame.current) return;
    const stop = new AbortController();
    connect(frame.current, surface, driver, isNeverTurned, stop.signal);
    listenToMouse(frame.current, surface, () => latest.current, stop.signal);
    listenToTouch(
      frame.current,
      surface,
      () => latest.current,
      (now) => (feedback.value = now),
      stop.signal,
    );
    return () => stop.abort();
  }, [surface, driver, isNeverTurned]);
  useLayoutEffect(() => surface.setScene(scene), [surface, scene]);

  return (
    <div class="board" data-overflow={surface.overflow} translate={false}>
      <div class="board-frame" ref={frame}>
        <canvas />
        <div class="board-layer">
          {mode && (
            <div
              class={`board-mark ${mode}`}
              style={{ width: `${columns * UNIT}px`, height: `${rows * UNIT}px` }}
            />
          )}
          {/* biome-ignore lint/a11y/useSemanticElements: a table cannot hold only the cells in sight. */}
          <div
            role="grid"
            tabIndex={0}
            aria-label={t("board")}
            aria-rowcount={rows}
            aria-colcount={columns}
            onKeyUp={(event) => (surface.showsCursor.value ||= event.key === "Tab")}
          />
          {overlay}
          <Cursor surface={surface} />
          <Press feedback={feedback} />
        </div>
      </div>
      {["left", "top", "right", "bottom"].map((side) => (
        <div key={side} class={`board-edge ${side}`} />
      ))}
      <FitButton surface={surface} />
      {children}
    </div>
  );
}

/** Keeps `surface` drawn until `signal` aborts. */
function connect(
  frame: HTMLElement,
  surface: Surface,
  driver: BoardDriver,
  isNeverTurned: boolean,
  signal: AbortSignal,
): void {
  const canvas = frame.querySelector("canvas");
  const [layer, grid] = frame.querySelectorAll<HTMLElement>(".board-layer, [role=grid]");
  if (!canvas || !layer || !grid) return;
  surface.attach({ frame, canvas, layer, grid }, palette.peek());
  const { columns, rows } = surface.camera;
  const mayTurn = computed(
    () =>
      !isNeverTurned &&
      isUprightPhone.value &&
      settings.value.turnsBoards &&
      columns > Math.max(rows, COLUMNS_ON_A_PHONE),
  );
  const measure = () => surface.measure(mayTurn.peek());
  const restyle = () => surface.restyle(palette.peek());
  let subject = "";
  let lastCue = driver.state.peek().cue?.serial;
  const showMove = () => {
    const { board, cue } = driver.state.peek();
    // A board of another size is about to get a surface of its own.
    if (board.width !== columns || board.height !== rows) return;
    const hasMoved = cue?.serial !== lastCue;
    lastCue = cue?.serial;
    if (hasMoved) surface.endMotion();
    surface.refresh(hasMoved && isAnimated.peek() ? cue : undefined);
    if (board.subject && subject !== JSON.stringify(board.subject)) surface.reveal(board.subject);
    subject = JSON.stringify(board.subject);
  };
  const whenever = (read: () => unknown, act: () => void) =>
    effect(() => {
      read();
      untracked(act);
    });
  const stops = [
    whenever(() => [palette.value, language.value], restyle),
    whenever(() => driver.state.value, showMove),
    whenever(() => mayTurn.value, measure),
  ];
  const observer = new ResizeObserver(measure);
  observer.observe(frame);
  // Moving to another screen can change the pixel ratio and not the size.
  const watchRatio = () => {
    const onChange = () => [measure(), watchRatio()];
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", onChange, {
      signal,
      once: true,
    });
  };
  watchRatio();
  document.addEventListener("visibilitychange", () => document.hidden || restyle(), { signal });
  // Whoever aims at a cell must see the board as it is.
  frame.addEventListener("pointerdown", () => surface.endMotion(), { signal, capture: true });
  canvas.addEventListener("contextrestored", restyle, { signal });
  signal.addEventListener("abort", () => {
    for (const stop of stops) stop();
    observer.disconnect();
    surface.detach();
  });
}

/** A box over one cell. */
export function CellBox({ place, class: name }: { place: Place; class: string }) {
  return (
    <div
      class={`cell-box ${name}`}
      style={{ left: `${place.column * UNIT}px`, top: `${place.row * UNIT}px` }}
    />
  );
}

function Cursor({ surface }: { surface: Surface }) {
  return surface.showsCursor.value ? <CellBox place={surface.cursor.value} class="cursor" /> : null;
}

/** A ring wider than a finger, which grows while a cell is held and changes colour once that is a long press. */
function Press({ feedback }: { feedback: ReadonlySignal<Feedback> }) {
  if (!feedback.value) return null;
  const { place, isHeld } = feedback.value;
  return <CellBox key={JSON.stringify(feedback.value)} place={place} class={isHeld ? "held" : "pressing"} />;
}

function FitButton({ surface }: { surface: Surface }) {
  if (!surface.overflow.value) return null;
  return (
    <IconButton
      class="board-fit"
      icon="fit"
      label={t("board-fit")}
      onClick={() => surface.move((camera) => camera.fit())}
    />
  );
}
