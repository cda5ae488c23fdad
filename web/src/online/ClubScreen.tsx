/** A club: today's board, the tables and the members. */
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { type ClubRow, clubText, linkSecret, replayRecord } from "../generated/online";
import { navigate } from "../router";
import { keep, load, withDefaults } from "../store/web-storage";
import { Button, IconButton } from "../ui/Button";
import { Choices, Switch } from "../ui/Fields";
import { Page } from "../ui/Screen";
import { t } from "../words";
import { type Club, type ClubChange, call, enter, isRefused, ownSite } from "./api";
import { review } from "./live-race";
import {
  explain,
  Form,
  Invitation,
  NameField,
  Person,
  type Question,
  replaceWith,
  useQuestion,
  useRequest,
} from "./parts";
import { playClubBoard } from "./RaceScreen";

const REFRESH_EVERY_MS = 10_000;

export function JoinClubScreen({ id }: { id: string }) {
  const invitation = linkSecret(id);
  const join = async (field: (name: string) => string) => {
    await enter(ownSite);
    replaceWith(
      `/club/${(await call("clubs/join", { invitation: invitation ?? "", name: field("name") })).club}`,
    );
  };
  return (
    <Page title={t("clubs-title")}>
      <section class="card narrow">
        <p>{t(invitation ? "together-invited-club" : "online-bad-link")}</p>
        {invitation && (
          <Form submit={t("together-join")} onSubmit={join}>
            <NameField />
          </Form>
        )}
      </section>
    </Page>
  );
}

interface Absence {
  why: string;
  isWaiting: boolean;
}

/** The club, or else why it cannot be shown. */
async function fetchClub(club: number, day: string | null): Promise<Club | Absence> {
  try {
    return await call("clubs/show", { club, day });
  } catch (error) {
    const account = isRefused(error, "not-member")
      ? await call("account/show", {}).catch(() => {})
      : undefined;
    const asked = account?.clubs.find((one) => one.club === club);
    return { why: asked ? t("club-asked", { club: asked.name }) : explain(error), isWaiting: !!asked };
  }
}

interface Actions {
  ask(question: Question): void;
  change(change: ClubChange): void;
}

/** The server keeps only a link's hash, so the device that made the link keeps it. */
function InvitationCard({ club, ask, onRenewed }: { club: Club; ask: Actions["ask"]; onRenewed(): void }) {
  const [key, request] = [`invitation-${club.id}`, useRequest()];
  const kept = useSignal(withDefaults({ link: "", number: -1 }, load("localStorage", key)));
  const renew = () =>
    request(async () => {
      const { secret, site } = await call("clubs/invite", { club: club.id });
      kept.value = { link: `${site ?? ownSite}#/join/${secret}`, number: club.invitations + 1 };
      keep("localStorage", key, kept.value);
      onRenewed();
    });
  useEffect(() => void (club.invitations === 0 && renew()), []);
  const onClick = () => ask({ title: t("club-renew"), text: t("club-renew-ask"), onYes: renew });
  return (
    <section class="card">
      {kept.value.number >= club.invitations ? (
        <Invitation link={kept.value.link} />
      ) : (
        <h2>{t("club-invitation")}</h2>
      )}
      <Button icon="retry" label={t("club-renew")} onClick={onClick} />
    </section>
  );
}

function MembersCard({ club, ask, change }: { club: Club } & Actions) {
  const isOwner = club.you === club.owner;
  const remove = (id: number, name: string) =>
    ask({
      title: t("room-remove"),
      text: t("room-remove-ask", { name }),
      onYes: () => change({ remove: id }),
    });
  const leave = () =>
    ask({ title: t("club-leave"), text: t("club-leave-ask"), onYes: () => change("leave") });
  const members = [...club.members].sort((one, other) => Number(other.is_waiting) - Number(one.is_waiting));
  return (
    <section class="card">
      <h2>{t("club-members")}</h2>
      <ul class="list people">
        {members.map(({ id, name, is_waiting }) => (
          <li key={id}>
            <Person
              name={name}
              notes={[
                id === club.you && t("room-you"),
                id === club.owner && t("club-owner"),
                is_waiting && t("club-waiting"),
              ]}
            />
            {is_waiting && (
              <Button
                class="primary"
                icon="done"
                label={t("club-admit")}
                onClick={() => change({ admit: id })}
              />
            )}
            {isOwner && id !== club.you && (
              <IconButton
                icon="close"
                label={t("room-remove-name", { name })}
                onClick={() => remove(id, name)}
              />
            )}
          </li>
        ))}
      </ul>
      {isOwner && (
        <Switch
          label={t("club-approves")}
          isOn={club.approves}
          onChange={(approves) => change({ approves })}
        />
      )}
      <Button icon="close" label={t("club-leave")} onClick={leave} />
    </section>
  );
}

function Table({
  club,
  rows,
  isOfDay,
  ask,
  change,
}: { club: Club; rows: ClubRow[]; isOfDay: boolean } & Actions) {
  const [request, { day }] = [useRequest(), club];
  const watch = (member: number) =>
    request(async () =>
      review(replayRecord(JSON.stringify(await call("clubs/replay", { club: club.id, member, day })))),
    );
  const remove = (member: number) =>
    ask({
      title: t("room-remove"),
      text: t("club-remove-result-ask"),
      onYes: () => change({ "remove-result": { member, day } }),
    });
  if (rows.length === 0) return <p class="empty">{t("club-no-results")}</p>;
  return (
    <ol class="list people">
      {rows.map(({ member, place, name, isYou, result, detail }) => (
        <li key={member} aria-current={isYou}>
          <b class="place">{place}</b>
          <Person name={name} notes={[detail]} />
          <b>{result}</b>
          {isOfDay && club.may_watch && (
            <IconButton icon="play" label={t("room-replay-of", { name })} onClick={() => watch(member)} />
          )}
          {isOfDay && club.you === club.owner && (
            <IconButton
              icon="close"
              label={t("club-remove-result", { name })}
              onClick={() => remove(member)}
            />
          )}
        </li>
      ))}
    </ol>
  );
}

export function ClubScreen({ club: id }: { club: number }) {
  const loaded = useSignal<Club | Absence | undefined>(undefined);
  const [day, table, loads] = [useSignal<string | null>(null), useSignal(0), useSignal(0)];
  const [request, [ask, question]] = [useRequest(), useQuestion()];
  useEffect(() => {
    let isWanted = true;
    fetchClub(id, day.value).then((club) => {
      if (isWanted) loaded.value = club;
    });
    const timer = setInterval(() => document.hidden || loads.value++, REFRESH_EVERY_MS);
    return () => {
      isWanted = false;
      clearInterval(timer);
    };
  }, [day.value, loads.value]);
  const change = (change: ClubChange) =>
    request(async () => {
      await call("clubs/change", { club: id, change });
      change === "leave" ? navigate("/together") : loads.value++;
    });
  const club = loaded.value;
  if (!club || "why" in club)
    return (
      <Page title={t("clubs-title")}>
        <div class="empty">
          <p class="names">{club?.why ?? t("room-joining")}</p>
          {club?.isWaiting && (
            <Button icon="close" label={t("club-withdraw")} onClick={() => change("leave")} />
          )}
        </div>
      </Page>
    );

  const { title, today, play, tables, dayBefore, dayAfter } = clubText(JSON.stringify(club));
  const options = tables.map(([name], index) => ({
    name,
    chosen: index === table.value,
    choose: () => (table.value = index),
  }));
  const turn = (icon: "left" | "right", label: string, to: string | undefined) => (
    <IconButton icon={icon} label={label} disabled={!to} onClick={() => (day.value = to ?? null)} />
  );
  return (
    <Page title={title[0] ?? ""}>
      <section class="card">
        <h2>{title.slice(1).join(" · ")}</h2>
        <p>{today}</p>
        {play && <Button class="primary" icon="play" label={play} onClick={() => playClubBoard(id)} />}
      </section>
      <section class="card">
        <div class="days">
          {turn("left", t("club-earlier"), dayBefore)}
          <Choices label={t("club-table")} options={options} />
          {turn("right", t("club-later"), dayAfter)}
        </div>
        <Table
          club={club}
          rows={tables[table.value]?.[1] ?? []}
          isOfDay={table.value === 0}
          ask={ask}
          change={change}
        />
      </section>
      <div class="columns">
        {club.you === club.owner && <InvitationCard club={club} ask={ask} onRenewed={() => loads.value++} />}
        <MembersCard club={club} ask={ask} change={change} />
      </div>
      {question}
    </Page>
  );
}
