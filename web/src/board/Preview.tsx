/** A few cells in a theme, as a picture. */
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Palette } from "../themes/palette";
import { drawSample } from "./sample";

const MARGIN = 8;

/** `cell` is in CSS pixels. */
export function Preview({
  rows,
  cell,
  palette,
}: {
  rows: string[];
  cell: number;
  palette: Palette | undefined;
}) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const ratio = Math.ceil(devicePixelRatio);
  const [width, height] = [(rows[0]?.length ?? 0) * cell + 2 * MARGIN, rows.length * cell + 2 * MARGIN];
  useLayoutEffect(() => {
    const pen = canvas.current?.getContext("2d");
    pen?.clearRect(0, 0, width * ratio, height * ratio);
    if (pen && palette)
      drawSample(pen, rows, [MARGIN * ratio, MARGIN * ratio], { size: cell * ratio, ratio }, palette);
  }, [palette, cell]);
  return (
    <canvas ref={canvas} width={width * ratio} height={height * ratio} style={{ width: `${width}px` }} />
  );
}
