/** The rating and the drills over time, and the strengths by technique. */
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Training as TrainingState } from "../generated/worker";
import { call } from "../solver/calls";
import { flush } from "../store/journal";
import { attempts } from "../store/read";
import { language, t } from "../words";
import { Chart } from "./Chart";
import "./training.css";

/** Without any attempts it shows only `empty`. A new `revision` reads them again. */
export function Training({ title, empty, revision }: { title?: string; empty?: string; revision?: unknown }) {
  const training = useSignal<TrainingState | undefined>(undefined);
  useEffect(() => {
    const load = async () => {
      await flush();
      training.value = await call("training", await attempts().catch(() => []));
    };
    load();
  }, [revision, language.value]);
  if (!training.value) return null;
  const { charts, strengths } = training.value;
  if (charts.length + strengths.length === 0) return empty ? <p class="card empty">{empty}</p> : null;
  return (
    <>
      {title && <h2>{title}</h2>}
      <div class="columns">
        {charts.map((chart) => (
          <Chart key={chart.title} chart={chart} />
        ))}
      </div>
      {strengths.length > 0 && (
        <div class="card strengths">
          <h3>{t("train-strengths")}</h3>
          {strengths.map(({ name, drill, share, solved }) => (
            <a key={drill} href={`#/train/${drill}`}>
              <span>{name}</span>
              <meter value={share} aria-hidden="true" />
              <small>{solved}</small>
            </a>
          ))}
        </div>
      )}
    </>
  );
}
