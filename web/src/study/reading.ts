/** Bringing pictures and pasted text into the editor. */
import { type ReadonlySignal, type Signal, useSignal, useSignalEffect } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { clearAlert, showAlert } from "../alerts";
import type { Driver } from "../driver";
import type { Study } from "../generated/screens";
import { analyse, incoming, isPicture } from "../incoming";
import { t } from "../words";
import { readPosition } from "./keeping";
import { decode, type Grid, keepPicture, keptPicture, type Picture, read, takeShared } from "./pictures";

export interface Reader {
  /** That of the position on show, once it has been decoded. */
  picture: ReadonlySignal<Picture | undefined>;
  /** One in which no board was found, so that the player may place the grid. */
  unread: Signal<Picture | undefined>;
  isReading: ReadonlySignal<boolean>;
  /** These give what is wrong, if anything. */
  readText(text: string): Promise<string | undefined>;
  readGrid(picture: Picture, grid: Grid): Promise<string | undefined>;
}

/** Nothing is brought in until `isReady`, or the tab's earlier position would replace it. */
export function useReader(
  driver: Driver<Study>,
  isReady: ReadonlySignal<boolean>,
  onArrival: () => void,
): Reader {
  const [picture, unread] = [
    useSignal<Picture | undefined>(undefined),
    useSignal<Picture | undefined>(undefined),
  ];
  const isReading = useSignal(false);
  /** Only the latest thing that was brought in is shown. */
  const turn = useRef(0);
  const load = (position: Uint8Array) => {
    clearAlert();
    driver.act((study) => study.load(position));
  };

  async function readText(text: string): Promise<string | undefined> {
    const own = ++turn.current;
    isReading.value = false;
    const position = await readPosition(text, t("study-pasted"));
    if (!(position instanceof Uint8Array)) return position;
    if (own === turn.current) load(position);
  }

  async function readPicture(
    decoding: Picture | Promise<Picture | string>,
    grid?: Grid,
  ): Promise<string | undefined> {
    const own = ++turn.current;
    isReading.value = true;
    const decoded = await decoding;
    const found =
      typeof decoded === "string" ? decoded : await read(decoded, grid).catch(() => t("load-failed"));
    if (own !== turn.current) return;
    isReading.value = false;
    if (typeof found === "string") return found;
    if (typeof decoded === "string") return decoded;
    if (!found && grid) return t("study-grid-unread");
    unread.value = found ? undefined : decoded;
    if (!found) return;
    picture.value = decoded;
    load(found);
  }

  async function bringIn(what: Blob | Uint8Array): Promise<void> {
    onArrival();
    unread.value = undefined;
    if (what instanceof Uint8Array) return load(what);
    const [id = 0] = crypto.getRandomValues(new Uint32Array(1));
    const keepIfSound = (decoded: Picture | string) => {
      if (typeof decoded !== "string") keepPicture(what, id);
      return decoded;
    };
    const problem = await (isPicture(what)
      ? readPicture(decode(what, id).then(keepIfSound))
      : readText(await what.text()));
    if (problem) showAlert(problem);
  }

  useSignalEffect(() => {
    const what = isReady.value ? incoming.value : undefined;
    if (!what) return;
    incoming.value = undefined;
    queueMicrotask(() => bringIn(what));
  });
  useEffect(() => void takeShared().then((shared) => shared && analyse(shared)), []);
  const id = driver.state.value.source?.id;
  useEffect(() => {
    if (id === picture.peek()?.id) return;
    picture.value = undefined;
    if (id === undefined) return;
    keptPicture(id).then((kept) => {
      if (id === driver.state.peek().source?.id) picture.value = kept;
    });
  }, [id]);
  return { picture, unread, isReading, readText, readGrid: readPicture };
}
