/** Getting into a room, or to a club's board, and what is shown there. */
import { useSignal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { linkSecret } from "../generated/online";
import { navigate } from "../router";
import { randomId } from "../store/ids";
import { keep, load } from "../store/web-storage";
import { Page } from "../ui/Screen";
import { t } from "../words";
import { login } from "./api";
import { joinRace, type LiveRace, raceAt } from "./live-race";
import { Form, NameField, replaceWith } from "./parts";
import { RaceBoard } from "./RaceBoard";
import { Room } from "./Room";

/** So that a reload or Back joins again without asking. */
export function noteJoined(room: string, name: string | undefined): void {
  keep("sessionStorage", `room-${room}`, name);
  keep("sessionStorage", "last-room", name && room);
}

/** With it, the same name gets the same seat, even in a new tab. */
function seatSecret(): string {
  const stored = load("localStorage", "seats");
  const secret = typeof stored === "string" && linkSecret(stored) === stored ? stored : randomId();
  keep("localStorage", "seats", secret);
  return secret;
}

function Race({ race, onLeave }: { race: LiveRace; onLeave(): void }) {
  const leave = () => {
    race.ask("leave");
    onLeave();
  };
  const isPlaying = race.driver.state.value.phase === "playing";
  return isPlaying ? <RaceBoard race={race} onLeave={leave} /> : <Room race={race} onLeave={leave} />;
}

export function RaceScreen({ id }: { id: string }) {
  const [room, fragment] = [linkSecret(id), `/race/${id}`];
  const join = (room: string, name: string, isBack: boolean) => {
    noteJoined(room, name);
    return joinRace(fragment, { place: { room }, secret: seatSecret(), name, isBack });
  };
  const rejoined = useMemo(() => {
    const name = load("sessionStorage", `room-${room}`);
    return raceAt(fragment) ?? (room && typeof name === "string" ? join(room, name, true) : undefined);
  }, []);
  const race = useSignal(rejoined);
  const leave = () => {
    noteJoined(room ?? "", undefined);
    navigate("/together");
  };
  if (race.value) return <Race race={race.value} onLeave={leave} />;
  return (
    <Page title={t("room-title")}>
      <section class="card narrow">
        <p>{t(room ? "together-invited-race" : "online-bad-link")}</p>
        {room && (
          <Form
            submit={t("together-join")}
            onSubmit={async (field) => (race.value = join(room, field("name"), false))}
          >
            <NameField />
          </Form>
        )}
      </section>
    </Page>
  );
}

/** Only the button spends an attempt. A reload, Back or a link only returns to one. */
let askedFor: number | undefined;

export function playClubBoard(club: number): void {
  askedFor = club;
  navigate(`/club/${club}/play`);
}

export function ClubBoardScreen({ club }: { club: number }) {
  const race = useMemo(() => {
    const [fragment, secret, isBack] = [`/club/${club}/play`, login.peek()?.token, askedFor !== club];
    askedFor = undefined;
    return raceAt(fragment) ?? (secret && joinRace(fragment, { place: { club }, secret, name: "", isBack }));
  }, []);
  const back = () => replaceWith(`/club/${club}`);
  useEffect(() => void (race || back()), []);
  return race ? <Race race={race} onLeave={back} /> : null;
}
