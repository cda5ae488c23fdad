/** A server's HTTP API, and this browser's account there. `crates/online/src/api.rs` defines the calls. */
import { signal } from "@preact/signals";
import { randomId } from "../store/ids";
import { keep, load, withDefaults } from "../store/web-storage";

const API = "api/v1/";
const CALL_WAIT_MS = 120_000;

export interface Account {
  devices: { id: number; name: string; added_unix_ms: number; is_this: boolean }[];
  clubs: Membership[];
  has_recovery_code: boolean;
}

export interface Membership {
  club: number;
  name: string;
  is_waiting: boolean;
}

export interface Club {
  id: number;
  approves: boolean;
  invitations: number;
  day: string;
  you: number;
  owner: number;
  members: { id: number; name: string; is_waiting: boolean }[];
  may_watch: boolean;
}

export type ClubChange =
  | "leave"
  | { approves: boolean }
  | { admit: number }
  | { remove: number }
  | { "remove-result": { member: number; day: string } };

type Made = { secret: string; site: string | null };
type Nothing = Record<string, never>;

interface Calls {
  "rooms/open": [{ level: string; rounds: number }, Made];
  "account/enter": [{ device: string; code: string | null }, Account];
  "account/show": [Nothing, Account];
  "account/code": [{ recovery: boolean }, { code: string; site: string | null }];
  "account/revoke": [{ device: number }, Nothing];
  "account/delete": [Nothing, Nothing];
  "clubs/create": [{ club: string; name: string; level: string; zone: string; approves: boolean }, Club];
  "clubs/join": [{ invitation: string; name: string }, Membership];
  "clubs/show": [{ club: number; day: string | null }, Club];
  "clubs/invite": [{ club: number }, Made];
  "clubs/change": [{ club: number; change: ClubChange }, Nothing];
  "clubs/replay": [{ club: number; member: number; day: string }, unknown];
}

/** Its message is the keyword of the problem. */
export class Refused extends Error {}

export function isRefused(error: unknown, ...problems: string[]): boolean {
  return error instanceof Refused && problems.includes(error.message);
}

/** `knownDevice` is the highest number of the devices that the player has been told of. */
const NO_LOGIN = { server: "", token: "", syncs: false, knownDevice: 0 };
export type Login = typeof NO_LOGIN;

function storedLogin(): Login | undefined {
  const stored = withDefaults(NO_LOGIN, load("localStorage", "account"));
  return stored.token ? stored : undefined;
}

/** It is in no backup. */
export const login = signal(storedLogin());
addEventListener("storage", ({ key }) => {
  if (key === "saolei-account") login.value = storedLogin();
});

export function setLogin(next: Login | undefined): void {
  keep("localStorage", "account", next);
  login.value = next;
}

export function amendLogin(change: Partial<Login>): void {
  if (login.value) setLogin({ ...login.value, ...change });
}

/** The address of the site that this page is from. */
export const ownSite = new URL(".", location.href).href;

export async function post(
  to: { server: string; token?: string },
  path: string,
  body: string,
): Promise<string> {
  const headers = {
    "content-type": "application/json",
    ...(to.token && { authorization: `Bearer ${to.token}` }),
  };
  const unreachable = () => Promise.reject(new Refused("unreachable"));
  const options = { method: "POST", headers, body, signal: AbortSignal.timeout(CALL_WAIT_MS) };
  const response = await fetch(to.server + API + path, options).catch(unreachable);
  const text = await response.text().catch(unreachable);
  if (response.ok) return text;
  // A proxy or a static host answers in its own words.
  const problem = /^\{"problem":"([a-z-]+)"\}$/.exec(text)?.[1];
  throw new Refused(problem ?? (response.status > 501 ? "unreachable" : "not-a-server"));
}

export async function call<P extends keyof Calls>(
  path: P,
  body: Calls[P][0],
  to: { server: string; token?: string } | undefined = login.peek(),
): Promise<Calls[P][1]> {
  if (!to) throw new Refused("not-member");
  const text = await post(to, path, JSON.stringify(body));
  try {
    return JSON.parse(text);
  } catch {
    throw new Refused("not-a-server");
  }
}

/** Such as "Firefox, Android". It only helps the player to tell their devices apart. */
function deviceName(): string {
  const first = (names: string[]) => names.find((name) => navigator.userAgent.includes(name));
  const browser = first(["Firefox", "Edg", "Chrome", "Safari"])?.replace("Edg", "Edge");
  return [browser, first(["Android", "iPhone", "iPad", "Windows", "Mac", "Linux"])]
    .filter(Boolean)
    .join(", ");
}

/** Makes sure of an account on `server`, or joins the one that `code` is of. */
export async function enter(server: string, code: string | null = null): Promise<void> {
  const known = login.peek()?.server === server ? login.peek() : undefined;
  const attempt = async (token: string) => {
    const { devices } = await call("account/enter", { device: deviceName(), code }, { server, token });
    const isSame = token === known?.token && !code && devices.length > 1;
    const knownDevice = isSame ? known.knownDevice : (devices.find(({ is_this }) => is_this)?.id ?? 0);
    setLogin({ server, token, syncs: token === known?.token && known.syncs, knownDevice });
  };
  await attempt(known?.token ?? randomId()).catch((error) =>
    isRefused(error, "revoked") ? attempt(randomId()) : Promise.reject(error),
  );
}

/** Whether this page's own host is a saolei server. No other host is asked. */
export async function hasOwnServer(): Promise<boolean> {
  const response = await fetch(`${ownSite}server.json`, { cache: "no-store" }).catch(() => undefined);
  if (!response || response.status > 501) throw new Refused("unreachable");
  return (await response.text()).startsWith('{"protocol":');
}
