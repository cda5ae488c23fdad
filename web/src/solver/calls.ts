/** Calling the worker's functions. */
import { showAlert } from "../alerts";
import { t } from "../words";
import type { Calls } from "../worker/protocol";
import { type Call, Lane } from "./lane";

const main = new Lane();
/** Its worker starts only if play would otherwise wait behind a long analysis. */
const spare = new Lane();

export interface Pending<T> {
  /** `undefined` if the worker failed, which the player has been told. It never settles once cancelled. */
  result: Promise<T | undefined>;
  cancel(): void;
}

export function start<N extends keyof Calls>(
  name: N,
  parameters: Parameters<Calls[N]>,
  isUrgent: boolean,
  onProgress?: (share: number) => void,
): Pending<Awaited<ReturnType<Calls[N]>>> {
  const lane = isUrgent && main.isBusy ? spare : main;
  let call: Call;
  const answer = new Promise((resolve, reject) => {
    call = { name, parameters, resolve, reject, failures: 0, onProgress };
    lane.add(call);
  });
  const result = answer.then(
    (value) => value as Awaited<ReturnType<Calls[N]>>,
    () => void showAlert(t("worker-failed")),
  );
  return { result, cancel: () => lane.cancel(call) };
}

/** For what the player is waiting for. */
export function call<N extends keyof Calls>(name: N, ...parameters: Parameters<Calls[N]>) {
  return start(name, parameters, true).result;
}

/** Loads the solver before it is needed. A failure can wait until then. */
export function warmUp(): void {
  main.add({ name: "exportFormats", parameters: [], resolve() {}, reject() {}, failures: 0 });
}
