/** The themes, each as a little board in its own colours. */
import { useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { drawSample } from "../board/sample";
import { settingMenu } from "../generated/page";
import { changeSettings, settings } from "../settings";
import { type Look, loadTheme, paletteOf } from "../themes/current";
import type { Palette, Theme } from "../themes/palette";
import { language } from "../words";

const ROWS = ["01F##", "123##", "W2F4#"];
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

function ThemeChoice({ look, name }: { look: Look; name: string }) {
  const theme = useSignal<Theme | undefined>(undefined);
  useEffect(
    () =>
      void loadTheme(look).then(
        (loaded) => (theme.value = loaded),
        () => {},
      ),
    [look],
  );
  const palette = theme.value && paletteOf(theme.value);
  return (
    <label>
      <input
        type="radio"
        name="look"
        checked={settings.value.look === look}
        onChange={() => changeSettings({ look })}
      />
      <span>
        <i style={{ background: palette?.page?.page ?? (palette?.isDark ? "#12151a" : "#f5f4f0") }}>
          <Preview rows={ROWS} cell={26} palette={palette} />
        </i>
        {name}
      </span>
    </label>
  );
}

export function ThemeChoices() {
  // The menu is worded in the language in use, so it is made again when that changes.
  language.value;
  const { label, choices } = settingMenu("look", settings.value);
  return (
    <fieldset class="choices themes">
      <legend>{label}</legend>
      <div>
        {choices.map(({ value, name }) => (
          <ThemeChoice key={value} look={value as Look} name={name} />
        ))}
      </div>
    </fieldset>
  );
}
