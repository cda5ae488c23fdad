/** Small values in `localStorage` or `sessionStorage`. A browser may refuse either, and that is no error. */
type Area = "localStorage" | "sessionStorage";

export function load(area: Area, key: string): unknown {
  try {
    return JSON.parse(window[area].getItem(`saolei-${key}`) ?? "null");
  } catch {
    return null;
  }
}

/** `undefined` removes the key. Returns false if the browser refuses, and the value is then not kept. */
export function keep(area: Area, key: string, value: unknown): boolean {
  try {
    if (value === undefined) window[area].removeItem(`saolei-${key}`);
    else window[area].setItem(`saolei-${key}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

export function keysStartingWith(area: Area, prefix: string): string[] {
  try {
    const keys = Object.keys(window[area]).filter((key) => key.startsWith(`saolei-${prefix}`));
    return keys.map((key) => key.slice("saolei-".length));
  } catch {
    return [];
  }
}

/** The fields of `stored` that have the same type as those of `defaults`, and the defaults for the rest. */
export function withDefaults<T extends object>(defaults: T, stored: unknown): T {
  const known = new Map(Object.entries(defaults));
  const fits = ([key, value]: [string, unknown]) =>
    known.get(key) === undefined || typeof value === typeof known.get(key);
  const fields = typeof stored === "object" && stored ? Object.entries(stored).filter(fits) : [];
  return { ...defaults, ...Object.fromEntries(fields) };
}
