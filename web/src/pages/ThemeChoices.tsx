/** The themes, each as a little board in its own colours. */
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { Preview } from "../board/Preview";
import { settingMenu } from "../generated/page";
import { changeSettings, settings } from "../settings";
import { type Look, loadTheme, paletteOf } from "../themes/current";
import type { Theme } from "../themes/palette";
import { language } from "../words";

const ROWS = ["01F##", "123##", "W2F4#"];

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
