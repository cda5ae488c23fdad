/** The look, the controls and the language. Each change is saved at once. */

import { Preview } from "../board/Preview";
import { type PageSettings, type SettingValue, settingMenu } from "../generated/page";
import { setLinkedLanguage } from "../router";
import { changeSettings, settings } from "../settings";
import { playSample, switchSounds } from "../sound/player";
import { palette } from "../themes/current";
import { Choices, Switch } from "../ui/Fields";
import { Page } from "../ui/Screen";
import { canVibrate } from "../vibration";
import { language, t, wantedLanguage } from "../words";
import { KeySettings } from "./KeySettings";
import { ThemeChoices } from "./ThemeChoices";
import "./settings.css";

function Setting({ name }: { name: keyof PageSettings }) {
  // The menu is worded in the language in use, so it is made again when that changes.
  language.value;
  // A language is marked even if it came from the browser or a link.
  const inUse = { ...settings.value, language: wantedLanguage.value };
  const { label, note, choices } = settingMenu(name, inUse);
  const change = (value: SettingValue) => {
    if (name === "sounds") switchSounds(value === true);
    else changeSettings({ [name]: value });
    if (name === "language") setLinkedLanguage("");
  };
  const value = inUse[name];
  if (typeof value === "boolean") {
    return (
      <>
        <Switch label={label} isOn={value} onChange={change} />
        {note && <small>{note}</small>}
      </>
    );
  }
  if (name === "cellSize" || name === "volume") {
    const at = Math.max(
      0,
      choices.findIndex(({ chosen }) => chosen),
    );
    return (
      <label class="slider">
        <span>{label}</span>
        <b>{choices[at]?.name}</b>
        <input
          type="range"
          max={choices.length - 1}
          value={at}
          aria-label={label}
          aria-valuetext={choices[at]?.name}
          onInput={({ currentTarget }) => change(choices[currentTarget.valueAsNumber]?.value ?? value)}
          onChange={() => name === "volume" && playSample()}
        />
      </label>
    );
  }
  const options = choices.map((choice) => ({ ...choice, choose: () => change(choice.value) }));
  return <Choices label={label} options={options} note={note} />;
}

export function SettingsScreen() {
  const { cellSize, sounds } = settings.value;
  return (
    <Page title={t("key-settings")}>
      <section class="card">
        <ThemeChoices />
      </section>
      <div class="columns">
        <section class="card">
          <h2>{t("settings-look")}</h2>
          <Setting name="language" />
          <Setting name="scheme" />
          <Setting name="cellSize" />
          {cellSize > 0 && <Preview rows={["1F#"]} cell={cellSize} palette={palette.value} />}
          <Setting name="showsClock" />
          <Setting name="turnsBoards" />
        </section>
        <section class="card">
          <h2>{t("settings-feel")}</h2>
          <Setting name="motion" />
          <Setting name="sounds" />
          {sounds && <Setting name="volume" />}
          {canVibrate() && <Setting name="vibrates" />}
        </section>
        <section class="card">
          <h2>{t("settings-controls")}</h2>
          <Setting name="flags" />
          <Setting name="longPressMs" />
          <Setting name="tapChords" />
          <Setting name="questionMarks" />
        </section>
        <section class="card">
          <h2>{t("settings-speed")}</h2>
          <Setting name="showsFigures" />
          <Setting name="counters" />
          <Setting name="leftChords" />
          <Setting name="cursorFollowsMouse" />
        </section>
        <KeySettings />
      </div>
      <small>{t("settings-privacy")}</small>
    </Page>
  );
}
