/** Every screen but the game. Each is downloaded when it is first shown. */
import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { showAlert } from "./alerts";
import { entry } from "./place";
import { route } from "./router";
import { Page } from "./ui/Screen";
import { reloadIfOutdated } from "./updates";
import { t } from "./words";

/** An empty page stands in for the screen until it has come. After a failure, the next visit tries again. */
function onFirstUse<P extends object>(load: () => Promise<ComponentType<P>>) {
  const loaded = signal<ComponentType<P> | undefined>(undefined);
  return (props: P) => {
    useLayoutEffect(() => {
      load().then(
        (screen) => (loaded.value = screen),
        () => {
          showAlert(t("load-failed"));
          reloadIfOutdated();
        },
      );
    }, []);
    const Screen = loaded.value;
    return Screen ? <Screen {...props} /> : <Page title={t("app-name")}>{null}</Page>;
  };
}

/** Also loads the wasm module that has the screen's controller. */
async function withController<T>(screen: Promise<T>): Promise<T> {
  const wasm = import("./screens-module").then((module) => module.loadScreensModule());
  return (await Promise.all([screen, wasm]))[0];
}

const Review = onFirstUse(async () => (await withController(import("./review/ReviewLoader"))).ReviewLoader);
const Study = onFirstUse(async () => (await withController(import("./study/StudyScreen"))).StudyScreen);
const Train = onFirstUse(async () => (await withController(import("./train/TrainScreen"))).TrainScreen);
const Watch = onFirstUse(async () => (await withController(import("./watch/WatchScreen"))).WatchScreen);
const Progress = onFirstUse(async () => (await import("./progress/ProgressScreen")).ProgressScreen);
const Settings = onFirstUse(async () => (await import("./pages/SettingsScreen")).SettingsScreen);
const Help = onFirstUse(async () => (await import("./pages/HelpScreen")).HelpScreen);

export function OtherScreen() {
  const now = route.value;
  switch (now?.screen) {
    case "review":
      return <Review game={now.id} />;
    case "analyse":
    case "position":
      return <Study linked={"text" in now ? now : undefined} />;
    case "train":
      return <Train key={entry.value} name={now.id ?? ""} />;
    case "watch":
      return <Watch />;
    case "progress":
      return <Progress />;
    case "settings":
      return <Settings />;
    case "help":
      return <Help />;
    case "play":
    case undefined:
      return null;
  }
}
