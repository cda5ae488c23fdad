/** The way to races, clubs and sync. */
import { signal, useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { showAlert } from "../alerts";
import { serverAddress } from "../generated/online";
import { navigate } from "../router";
import { keep, load } from "../store/web-storage";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Switch } from "../ui/Fields";
import { Icon } from "../ui/Icon";
import { Page } from "../ui/Screen";
import { t } from "../words";
import { type Account, call, enter, hasOwnServer, isRefused, login, ownSite, Refused, setLogin } from "./api";
import { explain, Field, Form, LevelChoice, NameField, Person } from "./parts";
import { noteJoined } from "./RaceScreen";
import { SyncCard } from "./SyncCard";
import { otherDevices } from "./sync";

const isServed = signal<boolean | undefined>(undefined);
/** The server that the player has named on a static copy. */
const namedServer = signal(String(load("localStorage", "server") ?? ""));

function nameServer(server: string): void {
  keep("localStorage", "server", server || undefined);
  namedServer.value = server;
}

function RaceCard() {
  const lastRoom = load("sessionStorage", "last-room");
  const open = async (field: (name: string) => string) => {
    // A phone shows Beginner whole, and a first round should be short.
    const { secret } = await call("rooms/open", { level: "beginner", rounds: 3 }, { server: ownSite });
    noteJoined(secret, field("name"));
    navigate(`/race/${secret}`);
  };
  return (
    <section class="card">
      <h2>{t("room-title")}</h2>
      {typeof lastRoom === "string" && (
        <Button icon="left" label={t("together-back")} onClick={() => navigate(`/race/${lastRoom}`)} />
      )}
      <p>{t("together-race-about")}</p>
      <Form submit={t("together-open-room")} onSubmit={open}>
        <NameField />
      </Form>
    </section>
  );
}

function NewClubDialog({ onClose }: { onClose(): void }) {
  const [level, approves] = [useSignal("intermediate"), useSignal(false)];
  const create = async (field: (name: string) => string) => {
    await enter(ownSite);
    const { timeZone: zone } = Intl.DateTimeFormat().resolvedOptions();
    const asked = {
      club: field("club"),
      name: field("name"),
      level: level.value,
      zone,
      approves: approves.value,
    };
    navigate(`/club/${(await call("clubs/create", asked)).id}`);
  };
  return (
    <Dialog title={t("club-create")} onClose={onClose}>
      <Form submit={t("club-create")} onSubmit={create}>
        <Field name="club" label={t("club-name")} />
        <NameField />
        <LevelChoice level={level.value} onChange={(chosen) => (level.value = chosen)} />
        <Switch
          label={t("club-approves")}
          isOn={approves.value}
          onChange={(isOn) => (approves.value = isOn)}
        />
      </Form>
    </Dialog>
  );
}

function ClubsCard({ account }: { account: Account | undefined }) {
  const isCreating = useSignal(false);
  return (
    <section class="card">
      <h2>{t("clubs-title")}</h2>
      <p>{t("clubs-about")}</p>
      {!!account?.clubs.length && (
        <ul class="list">
          {account.clubs.map(({ club, name, is_waiting }) => (
            <li key={club}>
              <a href={`#/club/${club}`}>
                <Person name={name} notes={[is_waiting && t("club-waiting")]} />
                <Icon name="right" />
              </a>
            </li>
          ))}
        </ul>
      )}
      <Button icon="people" label={t("club-create")} onClick={() => (isCreating.value = true)} />
      {isCreating.value && <NewClubDialog onClose={() => (isCreating.value = false)} />}
    </section>
  );
}

function ServerCard({ server }: { server: string }) {
  const choose = async (field: (name: string) => string) => {
    const typed = serverAddress(field("server").normalize("NFKC"));
    if (!typed) throw new Refused("not-a-server");
    const isBlocked = location.protocol === "https:" && /^http:\/\/(?!localhost[:/]|127\.)/.test(typed);
    isBlocked ? showAlert(t("together-insecure")) : nameServer(typed);
  };
  return (
    <section class="card">
      <p>{t(server ? "together-elsewhere" : "together-no-server")}</p>
      {server ? (
        <>
          <a class="button names" href={`${server}#/together`}>
            {server}
          </a>
          {!login.value?.syncs && (
            <Button
              icon="retry"
              label={t("together-other-server")}
              onClick={() => [setLogin(undefined), nameServer("")]}
            />
          )}
        </>
      ) : (
        <Form submit={t("together-use-server")} onSubmit={choose}>
          <Field name="server" label={t("together-server")} isCode />
        </Form>
      )}
    </section>
  );
}

export function TogetherScreen() {
  const [account, problem, tries] = [useSignal<Account | undefined>(undefined), useSignal(""), useSignal(0)];
  useEffect(() => {
    const look = async () => {
      isServed.value ??= await hasOwnServer();
      account.value = login.peek() && (await call("account/show", {}));
      problem.value = "";
    };
    look().catch((error) => {
      if (isRefused(error, "unknown-device", "revoked")) {
        setLogin(undefined);
        showAlert(explain(error));
      } else problem.value = explain(error);
    });
  }, [login.value, otherDevices.value, tries.value]);
  const server = isServed.value ? ownSite : (login.value?.server ?? namedServer.value);
  return (
    <Page title={t("together-title")}>
      {problem.value && (
        <section class="card">
          <p class="bad">{problem.value}</p>
          <Button icon="retry" label={t("together-try-again")} onClick={() => tries.value++} />
        </section>
      )}
      {isServed.value !== undefined && (
        <div class="columns">
          {isServed.value ? <RaceCard /> : <ServerCard server={server} />}
          {isServed.value && <ClubsCard account={account.value} />}
          {server && <SyncCard server={server} account={account.value} onChange={() => tries.value++} />}
        </div>
      )}
    </Page>
  );
}
