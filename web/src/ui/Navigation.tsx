/** The ways to every screen: a rail on a wide window, and a menu on a narrow one. */
import { route } from "../router";
import { isDayNew } from "../today/day";
import { type PlainKey, t } from "../words";
import { Icon, type IconName } from "./Icon";

const LINKS: [screens: string[], fragment: string, icon: IconName, label: PlainKey][] = [
  [["play"], "", "board", "nav-play"],
  [["today"], "/today", "calendar", "today-title"],
  [["together"], "/together", "people", "together-title"],
  [["train"], "/train", "train", "train-title"],
  [["analyse", "position"], "/analyse", "analyse", "nav-analyse"],
  [["watch"], "/watch", "bot", "nav-watch"],
  [["progress"], "/progress", "progress", "nav-progress"],
  [["settings"], "/settings", "settings", "key-settings"],
  [["help"], "/help", "help", "key-help"],
];

/** A phone offers its photos first if only pictures are accepted. */
export function pickFile(accept = ""): void {
  const picker = document.getElementById("file-picker");
  picker?.setAttribute("accept", accept);
  picker?.click();
}

export function Navigation({ onChosen }: { onChosen?: () => void }) {
  const picker = (accept: string, icon: IconName, label: PlainKey) => (
    <button
      type="button"
      onClick={() => {
        onChosen?.();
        // The picker's input is inert until the menu has closed.
        setTimeout(() => pickFile(accept));
      }}
    >
      <Icon name={icon} />
      <span>{t(label)}</span>
    </button>
  );
  return (
    <nav aria-label={t("nav-menu")}>
      {LINKS.map(([screens, fragment, icon, label]) => (
        <a
          key={fragment}
          href={`#${fragment}`}
          aria-current={screens.includes(route.value?.screen ?? "") && "page"}
          class={fragment === "/today" && isDayNew.value ? "has-news" : ""}
          onClick={onChosen}
        >
          <Icon name={icon} />
          <span>{t(label)}</span>
        </a>
      ))}
      {onChosen && picker("image/*", "picture", "nav-screenshot")}
      {picker("", "open", "nav-open")}
    </nav>
  );
}
