/** The look, the controls and the language. Each change is saved at once. */
import { languages } from "../generated/page";
import { setLinkedLanguage } from "../router";
import { changeSettings, type Settings, settings } from "../settings";
import { Choices, Switch } from "../ui/Fields";
import { Page } from "../ui/Screen";
import { type PlainKey, pairs, t, wantedLanguage } from "../words";
import { KeySettings } from "./KeySettings";

type SwitchKey = { [K in keyof Settings]: Settings[K] extends boolean ? K : never }[keyof Settings];

const LONG_PRESS_MS = [250, 300, 350, 500];

function SettingSwitch({ name, label }: { name: SwitchKey; label: PlainKey }) {
  return (
    <Switch
      label={t(label)}
      isOn={settings.value[name]}
      onChange={(isOn) => changeSettings({ [name]: isOn })}
    />
  );
}

function options<K extends keyof Settings>(key: K, values: [Settings[K], string][]) {
  return values.map(([value, name]) => ({
    name,
    chosen: settings.value[key] === value,
    choose: () => changeSettings({ [key]: value }),
  }));
}

export function SettingsScreen() {
  const languageOptions = pairs(languages()).map(([tag, name]) => ({
    name,
    chosen: tag === wantedLanguage.value,
    choose() {
      changeSettings({ language: tag });
      setLinkedLanguage("");
    },
  }));
  const schemes = options("scheme", [
    ["system", t("scheme-system")],
    ["light", t("scheme-light")],
    ["dark", t("theme-dark")],
  ]);
  const looks = options("look", [
    ["modern", t("look-modern")],
    ["classic", t("theme-classic")],
  ]);
  const presses = options(
    "longPressMs",
    LONG_PRESS_MS.map((ms) => [ms, t("setting-milliseconds", { ms: String(ms) })]),
  );
  const flaggings = options(
    "flags",
    ["manual", "off", "automatic"].map((flags) => [flags, t("flagging", { flags })]),
  );
  return (
    <Page title={t("key-settings")}>
      <div class="columns">
        <section class="card">
          <h2>{t("settings-look")}</h2>
          <Choices label={t("setting-language")} options={languageOptions} />
          <Choices label={t("setting-scheme")} options={schemes} />
          <Choices label={t("setting-look")} options={looks} />
          <SettingSwitch name="showsClock" label="setting-clock" />
          <SettingSwitch name="turnsBoards" label="setting-turn" />
          <SettingSwitch name="counters" label="setting-counters" />
          <small>{t("explain-counters")}</small>
        </section>
        <section class="card">
          <h2>{t("settings-controls")}</h2>
          <Choices
            label={t("setting-flags")}
            options={flaggings}
            note={t("explain-flagging", { flags: settings.value.flags })}
          />
          <Choices label={t("setting-long-press")} options={presses} />
          <SettingSwitch name="vibrates" label="setting-vibration" />
          <SettingSwitch name="tapChords" label="setting-tap-chords" />
          <SettingSwitch name="leftChords" label="setting-left-chords" />
          {!settings.value.leftChords && <small>{t("explain-left-chords")}</small>}
          <SettingSwitch name="questionMarks" label="setting-question-marks" />
          <SettingSwitch name="cursorFollowsMouse" label="setting-cursor" />
        </section>
        <KeySettings />
      </div>
      <small>{t("settings-privacy")}</small>
    </Page>
  );
}
