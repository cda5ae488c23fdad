/** Components that are downloaded when they are first shown. */
import { signal } from "@preact/signals";
import type { ComponentChildren, ComponentType } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { showAlert } from "../alerts";
import { reloadIfOutdated } from "../updates";
import { t } from "../words";

/** `standIn` is shown until it has come. After a failure, the next showing tries again. */
export function onFirstUse<P extends object>(
  load: () => Promise<ComponentType<P>>,
  standIn: (props: P) => ComponentChildren = () => null,
) {
  const loaded = signal<ComponentType<P> | undefined>(undefined);
  return (props: P) => {
    useLayoutEffect(() => {
      load().then(
        (component) => (loaded.value = component),
        () => {
          showAlert(t("load-failed"));
          reloadIfOutdated();
        },
      );
    }, []);
    const Component = loaded.value;
    return Component ? <Component {...props} /> : standIn(props);
  };
}
