// Adds a file to the `include` of a .gitlab-ci.yml and takes it out again. Printing the parsed document would
// change the user's layout, so the text is spliced, and then parsed again to see that nothing else changed.
import { isDeepStrictEqual } from "node:util";
import type { Node, Pair } from "yaml";
import { type Fields, fieldsOf, isObject } from "../../system/json.ts";
import { parseYaml, yaml, yamlValue } from "./yaml.ts";

/** Marks a list that was a single entry, and becomes one again. */
const WAS_SINGLE = " # init made this a list";

/** `include` takes one entry or a list of them. */
export function includesOf({ include }: Fields): unknown[] {
  return [include ?? []].flat();
}

export function isEntryFor(entry: unknown, file: string): boolean {
  return [file, `/${file}`, `./${file}`].includes(String(isObject(entry) ? entry.local : entry));
}

/** Undefined where that cannot be done safely. */
export function withInclude(text: string, file: string): string | undefined {
  const value = yamlValue(text);
  if (value !== null && !isObject(value)) return undefined;
  const entries = includesOf(fieldsOf(value));
  if (entries.some((entry) => isEntryFor(entry, file))) return text;
  return checked(text, inserted(text, file), [{ local: file }, ...entries]);
}

/** Undefined where the file would still be named. */
export function withoutInclude(text: string, file: string): string | undefined {
  const entries = includesOf(fieldsOf(yamlValue(text)));
  const index = entries.findIndex((entry) => isEntryFor(entry, file));
  if (index === -1) return text.replace(/#.*/g, "").includes(file) ? undefined : text;
  const others = entries.filter((_, each) => each !== index);
  const result = checked(text, removed(text, index, others.length), others);
  return result && withoutInclude(result, file);
}

function checked(before: string, after: string, entries: readonly unknown[]): string | undefined {
  const value = yamlValue(after);
  const fields = fieldsOf(value);
  const isAsMeant = isDeepStrictEqual(
    { ...fields, include: includesOf(fields) },
    { ...fieldsOf(yamlValue(before)), include: entries },
  );
  return value !== undefined && isAsMeant ? after : undefined;
}

function inserted(text: string, file: string): string {
  const item = `- local: ${file}`;
  const pairs = topLevelPairs(text);
  const { key, value } = includePair(pairs) ?? {};
  if (key === undefined) {
    const first = pairs[0]?.key;
    if (!first) return `${text}${/[^\n]$/.test(text) ? "\n" : ""}include:\n  ${item}\n`;
    // Above the first key, and above the comments that belong to it.
    const above = text.slice(0, lineStart(text, startOf(first))).replace(/(?<=^|\n)(?:#.*\n)+$/, "");
    return splice(text, above.length, above.length, `include:\n  ${item}\n\n`);
  }
  const [start, end] = [startOf(value), endOf(value)];
  if (start === end) return splice(text, lineEnd(text, start), lineEnd(text, start), `\n  ${item}`);
  const lead = text.slice(lineStart(text, start), start);
  if (yaml().isSeq(value)) {
    return value.flow
      ? splice(text, start + 1, start + 1, `{ local: ${file} }${value.items.length > 0 ? ", " : ""}`)
      : splice(text, start, start, `${item}\n${lead}`);
  }
  const entry = `- ${text.slice(start, end).replace(/\n(?=.)/g, "\n  ")}`;
  return lead.trim() === ""
    ? splice(text, start, end, `${item}${WAS_SINGLE}\n${lead}${entry}`)
    : splice(text, endOf(key) + 1, end, `\n  ${item}${WAS_SINGLE}\n  ${entry}`);
}

function removed(text: string, index: number, others: number): string {
  const { key, value } = includePair(topLevelPairs(text)) ?? {};
  if (others === 0) {
    const end = lineEnd(text, endOf(value) - 1) + 1;
    return splice(text, lineStart(text, startOf(key)), text[end] === "\n" ? end + 1 : end, "");
  }
  if (!yaml().isSeq<Node>(value)) return text;
  const [ours, next] = [value.items[index], value.items[index + 1]];
  if (value.flow) {
    return next
      ? splice(text, startOf(ours), startOf(next), "")
      : splice(text, endOf(value.items[index - 1]), endOf(ours), "");
  }
  const [start, end] = [lineStart(text, startOf(ours)), lineEnd(text, endOf(ours) - 1) + 1];
  if (others > 1 || !next || !text.slice(start, end).includes(WAS_SINGLE))
    return splice(text, start, end, "");
  const entry = text.slice(startOf(next), endOf(next)).replaceAll("\n  ", "\n");
  return yaml().isMap(next) && !next.flow
    ? splice(text, startOf(value), endOf(next), entry)
    : splice(text, endOf(key) + 1, endOf(next), ` ${entry}`);
}

function topLevelPairs(text: string): Pair<Node, Node>[] {
  const contents = parseYaml(text)?.contents;
  return yaml().isMap<Node, Node>(contents) ? contents.items : [];
}

function includePair(pairs: readonly Pair<Node, Node>[]): Pair<Node, Node> | undefined {
  return pairs.find(({ key }) => yaml().isScalar(key) && key.value === "include");
}

function startOf(node: Node | null | undefined): number {
  return node?.range?.[0] ?? 0;
}

function endOf(node: Node | null | undefined): number {
  return node?.range?.[1] ?? 0;
}

function lineStart(text: string, offset: number): number {
  return text.slice(0, offset).lastIndexOf("\n") + 1;
}

function lineEnd(text: string, offset: number): number {
  return `${text}\n`.indexOf("\n", offset);
}

function splice(text: string, start: number, end: number, replacement: string): string {
  return text.slice(0, start) + replacement + text.slice(end);
}
