/** The screens that use a server. */
import type { Route } from "../router";
import { ClubScreen, JoinClubScreen } from "./ClubScreen";
import { ClubBoardScreen, RaceScreen } from "./RaceScreen";
import { PairScreen } from "./SyncCard";
import { TogetherScreen } from "./TogetherScreen";
import "./online.css";

export function OnlineScreen({ route: { page, id, at } }: { route: Route & { screen: "together" } }) {
  switch (page) {
    case "race":
      return <RaceScreen id={id} />;
    case "join":
      return <JoinClubScreen id={id} />;
    case "pair":
      return <PairScreen code={id} />;
    case "club":
      if (!Number.isSafeInteger(Number(id))) return <TogetherScreen />;
      return at === "play" ? <ClubBoardScreen club={Number(id)} /> : <ClubScreen club={Number(id)} />;
    case "together":
      return <TogetherScreen />;
  }
}
