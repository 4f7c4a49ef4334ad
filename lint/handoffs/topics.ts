import { basename, dirname, sep } from "node:path";
import { DONE_ENDING, parseTimedName, type TimedName, undoneName } from "../../rules/names.ts";

/** A handoff whose name holds a time and a topic. */
export interface TopicEntry extends TimedName {
  readonly path: string;
  /** Sorts in the order of writing. Copies of one handoff have the same. */
  readonly order: string;
}

/**
 * Groups handoffs by topic, each group oldest first. A topic spans the worktrees, but not folders of different
 * names: some users keep a folder for each ticket.
 */
export function groupByTopic(paths: readonly string[]): Map<string, TopicEntry[]> {
  const known = new Set(paths);
  const groups = new Map<string, TopicEntry[]>();
  for (const path of paths) {
    const entry = readEntry(path, known);
    if (!entry?.topic) continue;
    const key = topicKey(dirname(path), entry.topic);
    const group = groups.get(key) ?? [];
    group.push(entry);
    groups.set(key, group);
  }
  for (const group of groups.values())
    group.sort((a, b) => (a.order < b.order ? -1 : Number(a.order > b.order)));
  return groups;
}

export function topicKey(folder: string, topic: string): string {
  return basename(folder) + sep + topic.normalize("NFC").toLowerCase();
}

/** Other tools add `-2` to a name that is taken. Without that first file, the number is part of the topic. */
function readEntry(path: string, known: ReadonlySet<string>): TopicEntry | undefined {
  const name = parseTimedName(basename(path));
  if (name === undefined) return undefined;
  const { clock, topic, profile } = name;
  const repeat = /(?<=.)-\d\d?$/.exec(topic)?.[0];
  const first = repeat && undoneName(path).slice(0, -`${repeat}.md`.length);
  return repeat && (known.has(`${first}.md`) || known.has(first + DONE_ENDING))
    ? {
        path,
        clock,
        profile,
        topic: topic.slice(0, -repeat.length),
        order: clock + repeat.slice(1).padStart(2, "0"),
      }
    : { path, clock, profile, topic, order: clock };
}
