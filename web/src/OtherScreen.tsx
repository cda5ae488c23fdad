/** Every screen but the game. They are downloaded after it, so that it starts sooner. */
import { openedRecord } from "./files";
import { HelpScreen } from "./pages/HelpScreen";
import { SettingsScreen } from "./pages/SettingsScreen";
import { ProgressScreen } from "./progress/ProgressScreen";
import { ReviewLoader } from "./review/ReviewLoader";
import { route } from "./router";
import { StudyScreen } from "./study/StudyScreen";
import { TrainScreen } from "./train/TrainScreen";
import { WatchScreen } from "./watch/WatchScreen";

export { importDropped } from "./progress/picking";

export function OtherScreen() {
  const now = route.value;
  switch (now?.screen) {
    case "review":
      return <ReviewLoader id={now.id} opened={openedRecord.value} />;
    case "analyse":
    case "position":
      return <StudyScreen linked={"text" in now ? now : undefined} />;
    case "train":
      return <TrainScreen key={now.id} name={now.id ?? ""} />;
    case "watch":
      return <WatchScreen />;
    case "progress":
      return <ProgressScreen />;
    case "settings":
      return <SettingsScreen />;
    case "help":
      return <HelpScreen />;
    case "play":
    case undefined:
      return null;
  }
}
