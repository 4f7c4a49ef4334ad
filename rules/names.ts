/** What the name of a contract handoff says: `<session>-handoff-NN.md`. */
export interface ContractName {
  /** The session that wrote it. */
  readonly session: string;
  readonly number: number;
  /** The session that carries on from it: the name without `.md`. */
  readonly successor: string;
  /** The first session of its lineage. */
  readonly base: string;
}

/** A chained name past this many bytes starts again from its lineage's base. File systems stop at 255. */
const LONGEST_CHAIN = 200;

export function parseContractName(fileName: string): ContractName | undefined {
  const [, session, digits] = /^(.+)-handoff-(\d{2,})\.md$/.exec(fileName) ?? [];
  if (session === undefined) return undefined;
  return {
    session,
    number: Number(digits),
    successor: fileName.slice(0, -".md".length),
    base: lineageOf(session),
  };
}

/** What is wrong with the name of a handoff in the store, as the end of a sentence about it. */
export function contractNameFault(name: string): string | undefined {
  const parsed = parseContractName(name);
  if (!parsed) return "is not `<session>-handoff-NN.md`, with two digits or more";
  if (parsed.number === 0) return "has the number 00, and a lineage counts from 01";
  return parsed.base.toLowerCase() === "unknown"
    ? "has `unknown` for its session, which no successor can trace"
    : undefined;
}

/** `pay`, for `pay-handoff-01-handoff-02`. */
export function lineageOf(session: string): string {
  return session.replace(/(?<=.)(?:-handoff-\d{2,})+$/, "");
}

/** The name for a session's next handoff, given the names that the store holds. */
export function nextContractName(session: string, taken: readonly string[]): string {
  const base = lineageOf(session);
  // The session's own name counts too, so that a deleted predecessor does not give its number away.
  const highest = [`${session}.md`, ...taken].reduce((most, fileName) => {
    const name = parseContractName(fileName);
    return name?.base.toLowerCase() === base.toLowerCase() ? Math.max(most, name.number) : most;
  }, 0);
  const ending = `-handoff-${String(highest + 1).padStart(2, "0")}.md`;
  return (Buffer.byteLength(session + ending) > LONGEST_CHAIN ? base : session) + ending;
}

/** Whether the handoff after this one may have started again from the base, and so not bear its name. */
export function mayEndChain({ successor }: ContractName): boolean {
  return Buffer.byteLength(`${successor}-handoff-0000.md`) > LONGEST_CHAIN;
}

/** What the name of an `evidence` or `notes` handoff says. */
export interface TimedName {
  /**
   * In ISO form: UTC for `evidence`, and local time for a note. It stays text, since the commit hook only needs
   * the order, and loading the time zone takes milliseconds.
   */
  readonly clock: string;
  /** Empty if the name has none. */
  readonly topic: string;
  readonly profile: "evidence" | "notes";
}

export const DONE_ENDING = "_done.md";

const DATE = /(\d{4}-(?:0[1-9]|1[0-2])-(?:0[1-9]|[12]\d|3[01]))/.source;
const CLOCK = /([01]\d|2[0-3])-?([0-5]\d)(?:-?([0-5]\d))?(Z?)/.source;
const TOPIC = /(?:[-_](.*))?/.source;
const TIMED_NAME = new RegExp(`^${DATE}[T_-]${CLOCK}${TOPIC}\\.md$`, "s");

/** Also reads the names that other tools give: `2026-03-02_14-10-00_topic.md`, or one with no seconds. */
export function parseTimedName(fileName: string): TimedName | undefined {
  const match = TIMED_NAME.exec(undoneName(fileName));
  if (match === null) return undefined;
  const [, date, hour, minute, second = "00", utc, topic = ""] = match;
  return { clock: `${date}T${hour}:${minute}:${second}${utc}`, topic, profile: utc ? "evidence" : "notes" };
}

/** `time` is in milliseconds since the epoch. */
export function formatTimedName(profile: TimedName["profile"], time: number, topic: string): string {
  const offset = profile === "notes" ? new Date(time).getTimezoneOffset() * 60_000 : 0;
  const [date, clock] = new Date(time - offset).toISOString().replaceAll(":", "").split(/[T.]/);
  const name = profile === "notes" ? `${date}_${clock}_${topic}.md` : `${date}T${clock}Z-${topic}.md`;
  // A name that ends so would count as read.
  return name.replace(/_done\.md$/, "-done.md");
}

/** Whether a name ends as that of a consumed note, and may yet only have `done` for its topic. */
export function mayHaveTopicDone(fileName: string): boolean {
  return fileName.endsWith(DONE_ENDING) && parseTimedName(fileName)?.topic === "";
}

/** The name that a note had before it was consumed. */
export function undoneName(fileName: string): string {
  return fileName.endsWith(DONE_ENDING) ? `${fileName.slice(0, -DONE_ENDING.length)}.md` : fileName;
}
