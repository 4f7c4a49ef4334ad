import { ago } from "../freshness/age.ts";
import type { Briefing, Perishable } from "./briefing.ts";

/** One paragraph for each part that the handoff has. */
export function describeBriefing(
  { firstTask, readingList, perishables }: Omit<Briefing, "questions">,
  now: number,
): string[][] {
  return [
    titled("First task:", firstTask?.replaceAll("\t", "  ").split("\n") ?? []),
    titled("Read, in order:", numbered(readingList)),
    titled(
      "Live state. Re-verify each item before you act on it; none of these commands was run:",
      perishables.flatMap((item) => describePerishable(item, now)),
    ),
  ];
}

export function describeQuiz(questions: readonly string[], scoreCommand: string): string[] {
  if (questions.length === 0) return ["This handoff has no test questions."];
  return [
    ...titled("Test questions:", numbered(questions)),
    `Answer them, check yourself against the handoff, and record the result: ${scoreCommand}`,
  ];
}

function describePerishable({ text, measured, command }: Perishable, now: number): string[] {
  const [first, ...rest] = (command ?? "no command is given").split("\n");
  return [
    `- ${text}`,
    `  age: ${measured === null ? "unknown" : `measured ${ago(Date.parse(measured), now)}`}`,
    `  re-verify: ${first}`,
    ...rest.map((line) => `    ${line}`),
  ];
}

function titled(title: string, lines: readonly string[]): string[] {
  return lines.length === 0 ? [] : [title, ...lines.map((line) => (line === "" ? "" : `  ${line}`))];
}

function numbered(entries: readonly string[]): string[] {
  return entries.map((entry, at) => `${at + 1}. ${entry}`);
}
