/** Every screen but the game. Each is downloaded when it is first shown. */
import type { ComponentType } from "preact";
import { entry } from "./place";
import { route } from "./router";
import { onFirstUse } from "./ui/lazy";
import { Page } from "./ui/Screen";
import { t } from "./words";

/** An empty page stands in for the screen until it has come. */
function screen<P extends object>(load: () => Promise<ComponentType<P>>) {
  return onFirstUse(load, () => <Page title={t("app-name")}>{null}</Page>);
}

/** Also loads the wasm module that has the screen's controller. */
async function withController<T>(module: Promise<T>): Promise<T> {
  const wasm = import("./screens-module").then(({ loadScreensModule }) => loadScreensModule());
  return (await Promise.all([module, wasm]))[0];
}

const Review = screen(async () => (await withController(import("./review/ReviewLoader"))).ReviewLoader);
const Study = screen(async () => (await withController(import("./study/StudyScreen"))).StudyScreen);
const Train = screen(async () => (await withController(import("./train/TrainScreen"))).TrainScreen);
const Watch = screen(async () => (await withController(import("./watch/WatchScreen"))).WatchScreen);
const Together = screen(async () => {
  const wasm = import("./online/module").then(({ loadOnlineModule }) => loadOnlineModule());
  return (await Promise.all([import("./online/OnlineScreen"), wasm]))[0].OnlineScreen;
});
const Today = screen(async () => (await import("./today/TodayScreen")).TodayScreen);
const Progress = screen(async () => (await import("./progress/ProgressScreen")).ProgressScreen);
const Settings = screen(async () => (await import("./pages/SettingsScreen")).SettingsScreen);
const Help = screen(async () => (await import("./pages/HelpScreen")).HelpScreen);

export function OtherScreen() {
  const now = route.value;
  switch (now?.screen) {
    case "review":
      return <Review game={now.id} atMs={Number(now.at)} />;
    case "analyse":
    case "position":
      return <Study linked={"text" in now ? now : undefined} />;
    case "train":
      return <Train key={entry.value} name={now.id ?? ""} />;
    case "today":
      return <Today date={now.id ?? ""} />;
    case "together":
      return <Together key={`${now.page} ${now.id} ${now.at}`} route={now} />;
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
