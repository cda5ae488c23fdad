/** Which tab has which game. The browser lets go of a lock however its tab ends. */

export type Release = () => void;

/**
 * The sole right to continue a game, or `undefined` if another tab keeps it for `waitMs`. Plain HTTP
 * has no locks. There the later tab takes the game, and the journal finds that out in the earlier one.
 */
export function lockGame(id: string, waitMs = 0): Promise<Release | undefined> {
  if (!navigator.locks) return Promise.resolve(() => {});
  const options = waitMs ? { signal: AbortSignal.timeout(waitMs) } : { ifAvailable: true };
  return new Promise((resolve) => {
    const hold = (lock: Lock | null) =>
      lock ? new Promise<void>((release) => resolve(release)) : resolve(undefined);
    navigator.locks.request(`saolei-game-${id}`, options, hold).catch((error: Error) => {
      // Where storage is refused, so are locks, and there is no stored game to share.
      resolve(error.name === "SecurityError" ? () => {} : undefined);
    });
  });
}
