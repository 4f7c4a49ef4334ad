import { type Match, matches, type Span } from "./span.ts";
import { either, joined } from "./words.ts";

const DATE = /(?<year>20\d\d)[-/](?<month>[01]\d)[-/](?<day>[0-3]\d)/;
const MERIDIEM = / ?[AaPp]\.?[Mm]\b\.?/;
const ZONE = /Z\b| ?(?:UTC|GMT)(?: ?[+-]\d\d?(?::?\d\d)?)?| ?[+-](?:0\d|1[0-4]):?(?:00|30|45)\b/;
// A line and column, a port and a ratio hang on a word or a dot; ` -03:00` is a zone.
const STANDS_ALONE = /(?:(?<![\w.:/+]|[ CT]-(?=\d\d:[034][05]))|(?<=\dT)|(?<=\b(?:[Mm]easured|at|[Tt]ime):))/;
const MINUTES =
  /(?::|(?<=\d\d)h|\.(?=\d\d (?:UTC|GMT|[A-Z]{1,3}T|[ap]m)\b))(?<minute>[0-5]\d)(?::[0-5]\d(?:\.\d{1,9})?)?(?!\d|:\d)/;
const COMPACT_MINUTES = /(?<=[T ]\d\d)(?<compact>[0-5]\d)(?:[0-5]\d)?(?=Z| (?:UTC|GMT)\b)/;
const CLOCK = joined(
  "g",
  `(?:${DATE.source}(?:T|,? (?:at )?))?`,
  STANDS_ALONE,
  /(?<hour>[01]?\d|2[0-3])/,
  either(MINUTES, COMPACT_MINUTES, `(?=${MERIDIEM.source})`),
  `(?<meridiem>${MERIDIEM.source})?(?<zone>${ZONE.source})?`,
);
const LONE_DATE = joined("g", /(?<![\w/.])/, DATE, /(?!\d)/);
const HOUR = 3_600_000;

export interface ClockTime extends Span {
  text: string;
  hour: number;
  minute: number;
  /** `YYYY-MM-DD`, where a date stands right before the time. */
  date: string | undefined;
  /** Minutes east of UTC, where a zone is given. */
  zone: number | undefined;
}

function zoneMinutes(zone: string | undefined): number | undefined {
  if (zone === undefined) return undefined;
  const [, sign, hours = "0", minutes = "0"] = /([+-])(\d\d?):?(\d\d)?$/.exec(zone) ?? [];
  return (sign === "-" ? -1 : 1) * (Number(hours) * 60 + Number(minutes));
}

function dateOf({ groups: { year, month, day } }: Match): string | undefined {
  return year && `${year}-${month}-${day}`;
}

/** The times of day in `range`. */
export function findClockTimes(text: string, range: Span): ClockTime[] {
  return matches(text, CLOCK, range).map((match) => {
    const { hour, minute, compact, meridiem, zone } = match.groups;
    const afternoon = meridiem && /p/i.test(meridiem) ? 12 : 0;
    return {
      start: match.start,
      end: match.end,
      text: match.text,
      hour: meridiem ? (Number(hour) % 12) + afternoon : Number(hour),
      minute: Number(minute ?? compact ?? 0),
      date: dateOf(match),
      // `09:00-10:30` is a stretch of time.
      zone: zone?.startsWith("-") && !dateOf(match) ? undefined : zoneMinutes(zone),
    };
  });
}

/** The ISO dates in a text, each with its time where it has one, that can only mean a moment after `limit`. */
export function findMomentsAfter(text: string, limit: number): Span[] {
  return matches(text, LONE_DATE).flatMap((match) => {
    const midnight = Date.parse(`${dateOf(match)}T00:00:00Z`);
    if (!(midnight + 48 * HOUR > limit)) return [];
    const [next] = findClockTimes(text, { start: match.start, end: match.end + 32 });
    const time = next?.start === match.start ? next : undefined;
    // With no zone given, the writer may be as far east as UTC+14.
    const hours = (time?.hour ?? 0) + ((time?.minute ?? 0) - (time?.zone ?? 14 * 60)) / 60;
    return midnight + hours * HOUR > limit ? [{ start: match.start, end: time?.end ?? match.end }] : [];
  });
}
