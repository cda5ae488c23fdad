/** The parts that screens have in common. */
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { alertText, clearAlert } from "../alerts";
import type { BoardState, PagerState, Span } from "../generated/page";
import { useBookmark } from "../place";
import { signColour } from "../themes/palette";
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
      {details.length > 0 && (
        <small>
          {details.map((detail, index) => (
            <>
              <span class="detail">{index + 1 < details.length ? `${detail} ·` : detail}</span>{" "}
            </>
          ))}
        </small>
      )}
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

/** The screen's one live region. It holds any alert too, which so covers nothing. */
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

/** Sentences whose signs look like their cells on the board. */
export function Explanation({ spans, class: name }: { spans: Span[]; class?: string }) {
  return (
    <p class={name}>
      {spans.map(({ text, sign }) =>
        sign ? (
          <span
            class={`sign ${sign[0].kind}`}
            role="img"
            aria-label={/\d/.test(text) ? `${sign[0].symbol} ${sign[1]}` : sign[1]}
            style={{ background: signColour(sign[0]) }}
          >
            {sign[0].kind === "supposed-mine" ? "✹" : sign[0].kind === "supposed-safe" ? "✓" : sign[0].symbol}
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

/** Scrolls to where this entry of the history was left, once its text has grown long enough. */
function useScrollPlace() {
  const scroller = useRef<HTMLDivElement>(null);
  const bookmark = useBookmark("scroll");
  useLayoutEffect(() => {
    const [element, body] = [scroller.current, scroller.current?.firstElementChild];
    if (!element || !body) return;
    const wanted = Number(bookmark.saved);
    const stop = new AbortController();
    const { signal } = stop;
    const settle = () => {
      observer.disconnect();
      element.onscroll = () => bookmark.save(element.scrollTop);
    };
    const observer = new ResizeObserver(() => {
      element.scrollTop = wanted;
      if (element.scrollTop >= wanted - 1) settle();
    });
    observer.observe(body);
    for (const type of ["pointerdown", "wheel", "keydown"])
      element.addEventListener(type, settle, { signal });
    return () => {
      stop.abort();
      observer.disconnect();
      element.onscroll = null;
    };
  }, [bookmark]);
  return scroller;
}

/** A screen of text, which scrolls. */
export function Page({ title, children }: { title: string; children: ComponentChildren }) {
  const scroller = useScrollPlace();
  return (
    <main class="page">
      <Header title={title} />
      <Status />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keys must be able to scroll it. */}
      <div class="page-scroller" ref={scroller} tabIndex={0}>
        <div class="page-body">{children}</div>
      </div>
    </main>
  );
}
