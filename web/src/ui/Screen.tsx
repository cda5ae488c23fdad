/** The parts that screens have in common. */
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { alertText, clearAlert } from "../alerts";
import { LETTERS } from "../board/palette";
import type { BoardState, PagerState, Span } from "../generated/page";
import { t } from "../words";
import { IconButton } from "./Button";
import { Dialog } from "./Dialog";
import { Icon } from "./Icon";
import { Navigation } from "./Navigation";

/** `title` is the screen's heading, which is hidden where `lead` says it better. */
export function Header({
  title,
  lead,
  children,
}: {
  title: string;
  lead?: ComponentChildren;
  children?: ComponentChildren;
}) {
  const isMenuOpen = useSignal(false);
  const closeMenu = () => (isMenuOpen.value = false);
  return (
    <header>
      <IconButton
        class="menu-button"
        icon="menu"
        label={t("nav-menu")}
        onClick={() => (isMenuOpen.value = true)}
      />
      <h1 class={lead ? "unseen" : ""}>{title}</h1>
      {lead}
      {children}
      {isMenuOpen.value && (
        <Dialog title={t("app-name")} onClose={closeMenu}>
          <Navigation onChosen={closeMenu} />
        </Dialog>
      )}
    </header>
  );
}

/** A name with its details in a line below. */
export function Caption({ parts: [name, ...details] }: { parts: string[] }) {
  return (
    <span class="caption">
      <b>{name}</b>
      {details.length > 0 && <small>{details.join(" · ")}</small>}
    </span>
  );
}

export function MineCounter({ board }: { board: BoardState }) {
  return (
    <span class="readout">
      <Icon name="flag" />
      <span class="unseen">{t("mines-left")}</span>
      <b>{board.minesLeft}</b>
    </span>
  );
}

/** The screen's one live region. It holds any alert too, which floats above the page. */
export function Status({ children, scrolls }: { children?: ComponentChildren; scrolls?: boolean }) {
  return (
    <div role="status" class="status" tabIndex={scrolls ? 0 : undefined}>
      {alertText.value && (
        <div class="alert">
          <p>{alertText.value}</p>
          <IconButton icon="close" label={t("close")} onClick={clearAlert} />
        </div>
      )}
      {children}
    </div>
  );
}

/** Sentences whose letters have the colours of their cells on the board. */
export function Explanation({ spans, class: name }: { spans: Span[]; class?: string }) {
  return (
    <p class={name}>
      {spans.map(({ text, letter }) =>
        letter ? (
          <span
            class="letter"
            role="img"
            aria-label={`${text} (${letter[1]})`}
            style={{ background: LETTERS[letter[0]] }}
          >
            {text}
          </span>
        ) : (
          text
        ),
      )}
    </p>
  );
}

/** Turns the pages of a hint or a proof. */
export function Pager({
  pager,
  onBack,
  onNext,
  children,
}: {
  pager: PagerState;
  onBack(): void;
  onNext(): void;
  children?: ComponentChildren;
}) {
  return (
    <div class="pager">
      <IconButton icon="left" label={t("previous-page")} onClick={onBack} disabled={pager.number === 0} />
      <small>{pager.number > 0 && `${pager.number}/${pager.count}`}</small>
      <IconButton
        icon="right"
        label={t("next-page")}
        onClick={onNext}
        disabled={pager.count > 0 && pager.number === pager.count}
      />
      {children}
    </div>
  );
}

/** Labels and values. */
export function Figures({ rows, class: name }: { rows: [string, string][]; class: "tiles" | "rows" }) {
  return (
    <dl class={name}>
      {rows.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** A screen of text, which scrolls. */
export function Page({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <main class="page">
      <Header title={title} />
      <Status />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keys must be able to scroll it. */}
      <div class="page-scroller" tabIndex={0}>
        <div class="page-body">{children}</div>
      </div>
    </main>
  );
}
