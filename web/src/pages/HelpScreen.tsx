/** The rules and the controls. */
import { keymap } from "../keymap";
import { Figures, Page } from "../ui/Screen";
import { type PlainKey, t } from "../words";

const SECTIONS: [title: PlainKey, body: PlainKey][] = [
  ["help-rules-title", "help-rules"],
  ["guide-touch-title", "guide-touch"],
  ["guide-mouse-title", "guide-mouse"],
  ["help-terms-title", "help-terms"],
  ["guide-keys-title", "guide-keys"],
  ["key-review", "guide-review"],
  ["nav-analyse", "guide-study"],
];

/** A body's lines are paragraphs, or else rows of a table with `|` between its two columns. */
function Body({ text }: { text: string }) {
  const lines = text.split("\n");
  if (!text.includes("|")) return lines.map((line) => <p key={line}>{line}</p>);
  const rows = lines.map((line): [string, string] => {
    const [name = "", meaning = ""] = line.split("|");
    return [name.trim(), meaning.trim()];
  });
  return <Figures class="rows" rows={rows} />;
}

export function HelpScreen() {
  const changedKeys = keymap.value
    .changed()
    .map(([action, key]): [string, string] => [key, t("keys-action", { action })]);
  return (
    <Page title={t("key-help")}>
      <div class="columns help">
        {changedKeys.length > 0 && (
          <section class="card">
            <h2>{t("keys-yours")}</h2>
            <Figures class="rows" rows={changedKeys} />
          </section>
        )}
        {SECTIONS.map(([title, body]) => (
          <section key={title} class="card">
            <h2>{t(title)}</h2>
            <Body text={t(body)} />
          </section>
        ))}
      </div>
    </Page>
  );
}
