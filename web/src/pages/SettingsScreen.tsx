/** The look, the controls and the language. Each change is saved at once. */
import { type PageSettings, type SettingValue, settingMenu } from "../generated/page";
import { setLinkedLanguage } from "../router";
import { changeSettings, settings } from "../settings";
import { Choices, Switch } from "../ui/Fields";
import { Page } from "../ui/Screen";
import { language, t, wantedLanguage } from "../words";
import { KeySettings } from "./KeySettings";

function Setting({ name }: { name: keyof PageSettings }) {
  // The menu is worded in the language in use, so it is made again when that changes.
  language.value;
  // A language is marked even if it came from the browser or a link.
  const inUse = { ...settings.value, language: wantedLanguage.value };
  const { label, note, choices } = settingMenu(name, inUse);
  const change = (value: SettingValue) => {
    changeSettings({ [name]: value });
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
  const options = choices.map((choice) => ({ ...choice, choose: () => change(choice.value) }));
  return <Choices label={label} options={options} note={note} />;
}

export function SettingsScreen() {
  return (
    <Page title={t("key-settings")}>
      <div class="columns">
        <section class="card">
          <h2>{t("settings-look")}</h2>
          <Setting name="language" />
          <Setting name="scheme" />
          <Setting name="look" />
          <Setting name="showsClock" />
          <Setting name="turnsBoards" />
          <Setting name="counters" />
        </section>
        <section class="card">
          <h2>{t("settings-controls")}</h2>
          <Setting name="flags" />
          <Setting name="longPressMs" />
          <Setting name="vibrates" />
          <Setting name="tapChords" />
          <Setting name="leftChords" />
          <Setting name="questionMarks" />
          <Setting name="cursorFollowsMouse" />
        </section>
        <KeySettings />
      </div>
      <small>{t("settings-privacy")}</small>
    </Page>
  );
}
