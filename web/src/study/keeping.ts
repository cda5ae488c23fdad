/** Keeping the editor's position in the tab and in its address, and going on from there. */
import { type ReadonlySignal, useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { showAlert } from "../alerts";
import type { Driver } from "../driver";
import type { Study } from "../generated/screens";
import { amendEntry, asBytes, entry, isOnShow } from "../place";
import { address } from "../router";
import { call } from "../solver/calls";
import { keep, load } from "../store/web-storage";
import { t } from "../words";

/** Browsers limit how often the address may change, and how long it may be. */
const ADDRESS = { delayMs: 400, mostCells: 10_000 };

/** The position of `text`, or else what is wrong with it. `undefined` if the worker failed. */
export async function readPosition(text: string, name: string): Promise<Uint8Array | string | undefined> {
  const opened = await call("readPosition", text);
  if (opened?.type === "refused") return t("file-problem", { file: name, problem: opened.problem });
  return opened?.type === "position" ? opened.position : undefined;
}

/** A link's position is a change to the tab's own, which Undo so brings back. Gives whether both are loaded. */
export function useKeptPosition(
  driver: Driver<Study>,
  linked: { text: string } | undefined,
): ReadonlySignal<boolean> {
  const isReady = useSignal(false);
  const isLoading = useRef(true);
  const hasPosition = useRef(false);
  useLayoutEffect(() => {
    const kept = hasPosition.current ? undefined : load("sessionStorage", "position");
    // The address may lag behind the changes that were made under it.
    const isStale = typeof kept === "string" && load("sessionStorage", "position-entry") === entry.peek();
    const read = (text: unknown) =>
      typeof text === "string" ? readPosition(text, t("study-linked")) : undefined;
    let isWanted = true;
    isLoading.current = true;
    Promise.all([read(kept), read(isStale ? undefined : linked?.text)]).then(([own, link]) => {
      if (!isWanted) return;
      // What could not be read must not be overwritten by an empty board.
      isLoading.current = typeof kept === "string" && own === undefined;
      if (typeof link === "string") showAlert(link);
      const history = asBytes(own instanceof Uint8Array && load("sessionStorage", "position-history"));
      const isFirst = !hasPosition.current && !(own instanceof Uint8Array);
      if (own instanceof Uint8Array) driver.act((study) => study.restore(own, history));
      if (link instanceof Uint8Array)
        driver.act((study) => (isFirst ? study.restore(link, history) : study.load(link)));
      hasPosition.current = isReady.value = true;
    });
    return () => {
      isWanted = false;
    };
  }, [linked]);

  const { controller } = driver;
  const state = driver.state.value;
  useLayoutEffect(() => {
    if (isLoading.current) return;
    keep("sessionStorage", "position", controller.file());
    keep("sessionStorage", "position-history", [...controller.history()]);
    keep("sessionStorage", "position-entry", entry.peek());
  }, [state]);
  useEffect(() => {
    if (isLoading.current || !(state.canUndo || state.canRedo)) return;
    const fits = state.board.width * state.board.height <= ADDRESS.mostCells;
    const rewrite = () => isOnShow() && amendEntry({}, address(fits ? controller.link() : "/analyse"));
    const timer = setTimeout(rewrite, ADDRESS.delayMs);
    return () => clearTimeout(timer);
  }, [state]);
  return isReady;
}
