/** Placing the grid on a picture by hand. */
import { useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { IconButton } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { t } from "../words";
import type { Grid, Picture } from "./pictures";

const FEWEST_CELLS = 2;
const MOST_CELLS = 100;
/** In the picture's pixels. */
const SMALLEST_SIDE = 16;
/** The picture is shown with at most this many pixels across. */
const PREVIEW_WIDTH = 1000;
const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

type Box = [left: number, top: number, right: number, bottom: number];

interface Props {
  picture: Picture;
  /** The grid that was found, if one was. */
  initial: Grid | undefined;
  /** Gives what is wrong with the grid, if anything. */
  onApply(grid: Grid): Promise<string | undefined>;
  onClose(): void;
}

/** The part of the picture to show: all of it, or the board that was found with room around it. */
function around({ width, height }: HTMLCanvasElement, grid: Grid | undefined): Box {
  if (!grid) return [0, 0, width, height];
  const [left, top, across, down] = grid;
  const room = 0.5 * Math.max(across, down);
  return [
    Math.max(0, left - room),
    Math.max(0, top - room),
    Math.min(width, left + across + room),
    Math.min(height, top + down + room),
  ];
}

export function GridDialog({ picture: { canvas }, initial, onApply, onClose }: Props) {
  const [viewLeft, viewTop, viewRight, viewBottom] = useMemo(() => around(canvas, initial), [canvas]);
  const [viewWidth, viewHeight] = [viewRight - viewLeft, viewBottom - viewTop];
  const side = 0.6 * Math.min(viewWidth, viewHeight);
  const [x, y, across, down, columns, rows] = initial ?? [
    (viewWidth - side) / 2,
    (viewHeight - side) / 2,
    side,
    side,
    9,
    9,
  ];
  const box = useSignal<Box>([x, y, x + across, y + down]);
  const counts = useSignal({ columns, rows });
  const problem = useSignal<string | undefined>(undefined);
  const preview = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (!preview.current) return;
    const scale = Math.min(1, PREVIEW_WIDTH / viewWidth);
    const [width, height] = [Math.ceil(scale * viewWidth), Math.ceil(scale * viewHeight)];
    Object.assign(preview.current, { width, height });
    preview.current
      .getContext("2d")
      ?.drawImage(canvas, viewLeft, viewTop, viewWidth, viewHeight, 0, 0, width, height);
  }, [canvas]);

  const [left, top, right, bottom] = box.value;
  /** Corners are counted in reading order. */
  const moveCorner = (corner: number, byX: number, byY: number) => {
    const within = (at: number, least: number, most: number) => Math.max(least, Math.min(most, at));
    const moved: Box = [...box.peek()];
    if (corner % 2 === 0) moved[0] = within(moved[0] + byX, viewLeft, moved[2] - SMALLEST_SIDE);
    else moved[2] = within(moved[2] + byX, moved[0] + SMALLEST_SIDE, viewRight);
    if (corner < 2) moved[1] = within(moved[1] + byY, viewTop, moved[3] - SMALLEST_SIDE);
    else moved[3] = within(moved[3] + byY, moved[1] + SMALLEST_SIDE, viewBottom);
    box.value = moved;
  };
  const pointer = useRef<[number, number]>([0, 0]);
  const drag = (
    corner: number,
    { type, clientX, clientY, pointerId, currentTarget: handle }: PointerEvent,
  ) => {
    if (!(handle instanceof Element)) return;
    const [scale, [lastX, lastY]] = [viewWidth / (preview.current?.clientWidth ?? 1), pointer.current];
    if (type === "pointerdown") handle.setPointerCapture(pointerId);
    else if (!handle.hasPointerCapture(pointerId)) return;
    else moveCorner(corner, (clientX - lastX) * scale, (clientY - lastY) * scale);
    pointer.current = [clientX, clientY];
  };
  const nudge = (corner: number, event: KeyboardEvent) => {
    const by = ARROWS[event.key];
    if (by) event.preventDefault();
    if (by) moveCorner(corner, by[0] * (event.shiftKey ? 10 : 1), by[1] * (event.shiftKey ? 10 : 1));
  };
  const apply = async (event: Event) => {
    event.preventDefault();
    // Reading the same grid again would only undo what the player has mended.
    const now = [...box.value, counts.value.columns, counts.value.rows];
    if (initial && now.join() === [x, y, x + across, y + down, columns, rows].join()) return onClose();
    problem.value = await onApply([
      left,
      top,
      right - left,
      bottom - top,
      counts.value.columns,
      counts.value.rows,
    ]);
    if (!problem.value) onClose();
  };
  const lines = (count: number, line: (share: number) => string) =>
    Array.from({ length: count + 1 }, (_, index) => line(index / count)).join("");
  const path =
    lines(counts.value.columns, (share) => `M${left + share * (right - left)} ${top}V${bottom}`) +
    lines(counts.value.rows, (share) => `M${left} ${top + share * (bottom - top)}H${right}`);
  return (
    <Dialog title={t("study-grid")} onClose={onClose}>
      <form class="grid-form" onSubmit={apply}>
        {!initial && <p>{t("picture-no-board")}</p>}
        <small>{t("study-grid-how")}</small>
        <div class="grid-picture" style={{ "--aspect": viewWidth / viewHeight }}>
          <canvas ref={preview} />
          <svg viewBox={`${viewLeft} ${viewTop} ${viewWidth} ${viewHeight}`} aria-hidden="true">
            <path d={path} />
          </svg>
          {[0, 1, 2, 3].map((corner) => (
            <button
              key={corner}
              type="button"
              aria-label={t("study-corner", { number: String(corner + 1) })}
              style={{
                left: `${(100 * ((corner % 2 ? right : left) - viewLeft)) / viewWidth}%`,
                top: `${(100 * ((corner < 2 ? top : bottom) - viewTop)) / viewHeight}%`,
              }}
              onPointerDown={(event) => drag(corner, event)}
              onPointerMove={(event) => drag(corner, event)}
              onKeyDown={(event) => nudge(corner, event)}
            />
          ))}
        </div>
        {(["columns", "rows"] as const).map((key) => (
          <Count
            key={key}
            label={t(key === "columns" ? "study-columns" : "study-rows")}
            count={counts.value[key]}
            onChange={(count) => (counts.value = { ...counts.value, [key]: count })}
          />
        ))}
        <div class="actions pinned">
          {problem.value && (
            <small class="bad" role="alert">
              {problem.value}
            </small>
          )}
          <button type="submit" class="button primary">
            {t("study-apply")}
          </button>
        </div>
      </form>
    </Dialog>
  );
}

function Count({ label, count, onChange }: { label: string; count: number; onChange(count: number): void }) {
  return (
    <div class="grid-count">
      <span>
        {label} <b>{count}</b>
      </span>
      <IconButton
        icon="left"
        label={`${label} −1`}
        disabled={count <= FEWEST_CELLS}
        onClick={() => onChange(count - 1)}
      />
      <input
        type="range"
        aria-label={label}
        min={FEWEST_CELLS}
        max={Math.max(count, 40)}
        value={count}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
      />
      <IconButton
        icon="right"
        label={`${label} +1`}
        disabled={count >= MOST_CELLS}
        onClick={() => onChange(count + 1)}
      />
    </div>
  );
}
