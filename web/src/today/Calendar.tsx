/** A month of dailies. Each day up to today leads to its boards. */
import type { CalendarDay, Day } from "../generated/worker";
import { navigate } from "../router";
import { IconButton } from "../ui/Button";
import { language, t } from "../words";
import { date as today } from "./day";

/** A week that begins on a Monday, for the names of its days. */
const A_WEEK = [1, 2, 3, 4, 5, 6, 7].map((day) => `2024-01-0${day}`);

export function writeDate(date: string, parts: Intl.DateTimeFormatOptions): string {
  return new Date(date).toLocaleDateString(language.value, { ...parts, timeZone: "UTC" });
}

function Place({ place, isChosen }: { place: CalendarDay | undefined; isChosen: boolean }) {
  if (!place) return <span />;
  const { date, achieved, label } = place;
  const number = Number(date.slice(-2));
  if (date > today.value) return <span>{number}</span>;
  return (
    <a href={`#/today/${date}`} class={achieved} aria-current={isChosen && "date"} title={label}>
      {number}
      <span class="unseen">{label}</span>
    </a>
  );
}

export function Calendar({ day: { date, calendar, earlier, later } }: { day: Day }) {
  const turnTo = (other: string | undefined) => () => navigate(`/today/${other}`);
  const marks = new Map(
    calendar.flatMap((place) =>
      place && place.achieved !== "nothing" ? [[place.achieved, place.label]] : [],
    ),
  );
  return (
    <section class="card calendar" aria-label={t("calendar")}>
      <div class="month">
        <IconButton icon="left" label={t("calendar-earlier")} disabled={!earlier} onClick={turnTo(earlier)} />
        <h2>{writeDate(date, { month: "long", year: "numeric" })}</h2>
        <IconButton icon="right" label={t("calendar-later")} disabled={!later} onClick={turnTo(later)} />
      </div>
      <div class="weeks">
        {A_WEEK.map((day) => (
          <small key={day}>{writeDate(day, { weekday: "narrow" })}</small>
        ))}
        {calendar.map((place, index) => (
          <Place key={place?.date ?? index} place={place} isChosen={place?.date === date} />
        ))}
      </div>
      <div class="legend">
        {[...marks].map(([achieved, label]) => (
          <small key={achieved} class={achieved}>
            {label}
          </small>
        ))}
      </div>
    </section>
  );
}
