/** Where pictures wait: the latest few for a reload or Undo, and one that another app has shared. */

/** `scope` is the site's folder, so that two copies of the site keep apart. */
export function openPictures(scope: string): Promise<Cache> {
  return caches.open(`saolei-pictures-${scope}`);
}

/** Another app posts here, as the manifest says. What it posts waits under the same name. */
export const SHARED = "shared";

/** How the name of the reader's module begins. It is kept offline only once it has been used. */
export const READER = "reader_bg";
