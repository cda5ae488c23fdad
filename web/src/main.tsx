/** Starting the page. */
import { effect, untracked } from "@preact/signals";
import { render } from "preact";
import { App } from "./App";
import { showAlert } from "./alerts";
import { afterNextFrame } from "./frames";
import init from "./generated/page";
import { awaitInstallOffer } from "./install";
import { current } from "./play/games";
import { follow, linkedLanguage, route } from "./router";
import { isAnimated, settings } from "./settings";
import { warmUp } from "./solver/calls";
import { loadSounds } from "./sound/player";
import { keepAndFlush, startJournal } from "./store/journal";
import { welcomeToApp } from "./store/keeping";
import { savingModule } from "./store/module";
import { load } from "./store/web-storage";
import { chooseTheme, colourPage } from "./themes/current";
import { guardAgainstDoubleTaps } from "./ui/double-tap";
import { keepForOffline, reloadIfOutdated } from "./updates";
import { chooseLanguage, fetchLikelyWords, t, wordsArrived } from "./words";

/** The solver and the offline copy are fetched this long after the board shows, so as not to delay it. */
const BACKGROUND_DELAY_MS = 400;

/** Settles once the latest choice of theme is in use, or has failed to come. */
let themeArrived = Promise.resolve();

function applySettings(): void {
  document.documentElement.classList.toggle("still", !isAnimated.value);
  themeArrived = chooseTheme(settings.value.look).catch(
    () => void (current.peek() && showAlert(t("load-failed"))),
  );
  if (settings.value.sounds) loadSounds();
  const locales = [linkedLanguage.value, settings.value.language, ...navigator.languages];
  untracked(() => current.value?.configure());
  chooseLanguage(locales).then(
    () => current.value?.configure(),
    () => current.value && showAlert(t("load-failed")),
  );
}

function isBetweenGames(): boolean {
  const state = current.peek()?.state;
  return route.peek()?.screen === "play" && !state?.isTouched && !state?.canGoBack;
}

async function start(root: HTMLElement): Promise<void> {
  awaitInstallOffer();
  fetchLikelyWords([linkedLanguage.peek(), navigator.language]);
  await init();
  effect(applySettings);
  effect(colourPage);
  await Promise.all([wordsArrived, themeArrived]);
  if (load("localStorage", "unwritten")) await (await import("./store/unwritten-v3")).storeUnwrittenV3();
  startJournal();
  guardAgainstDoubleTaps();
  addEventListener("vite:preloadError", reloadIfOutdated);
  addEventListener("popstate", follow);
  document.addEventListener("visibilitychange", () => document.hidden && current.peek()?.command("pause"));
  addEventListener("pagehide", () => {
    current.peek()?.command("pause");
    keepAndFlush();
  });
  // A page that comes back from the browser's cache may find that another has gone on with its game.
  addEventListener("pageshow", (event) => event.persisted && location.reload());
  // The history has no place for a game that is replaced and may yet come back.
  effect(
    () =>
      void (route.value?.screen === "progress" && untracked(() => current.value?.command("leave-previous"))),
  );
  await follow();
  render(<App />, root);
  afterNextFrame(() => savingModule().catch(() => {}));
  setTimeout(() => {
    warmUp();
    welcomeToApp();
    if (load("localStorage", "account")) import("./online/sync").catch(() => {});
    keepForOffline(isBetweenGames).catch(() => {});
  }, BACKGROUND_DELAY_MS);
}

const root = document.getElementById("app");
if (root && document.getElementById("too-old")?.hidden) {
  start(root).catch((error) => {
    document.getElementById("load-failed")?.removeAttribute("hidden");
    console.error(error);
  });
}
