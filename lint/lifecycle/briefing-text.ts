import { ago } from "../freshness/age.ts";
import type { Briefing, Perishable } from "./briefing.ts";

const MOST_CONSTRAINTS = 10;
const LONGEST_CONSTRAINT = 240;

/** One paragraph for each part that the handoff has. `hasChanged` says whether files have changed since it was written. */
export function describeBriefing(
  {
    firstTask,
    readingList,
    perishables,
    constraints,
    discrepancies,
    receipts,
    unmeasured,
  }: Omit<Briefing, "questions">,
  hasChanged: boolean,
  now: number,
): string[][] {
  return [
    titled(
      "When it was written:",
      discrepancies.map(({ kind, text }) => `- ${kind}: ${text}`),
    ),
    titled("First task:", firstTask?.replaceAll("\t", "  ").split("\n") ?? []),
    titled("Do-not list and standing constraints:", describeConstraints(constraints)),
    titled(hasChanged ? "Results, from before the changes above:" : "Results:", [
      ...receipts.map((receipt) => describeReceipt(receipt, now)),
      ...(unmeasured.length > 0
        ? [`- said to pass, on the author's word alone: ${unmeasured.join("; ")}`]
        : []),
    ]),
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

function describeConstraints(constraints: readonly string[]): string[] {
  const shown = constraints.slice(0, MOST_CONSTRAINTS).map((text) => {
    const characters = [...text];
    return `- ${characters.length > LONGEST_CONSTRAINT ? `${characters.slice(0, LONGEST_CONSTRAINT).join("")}…` : text}`;
  });
  return constraints.length > shown.length
    ? [...shown, `- and ${constraints.length - shown.length} more in the handoff`]
    : shown;
}

function describeReceipt({ command, exit, time, stale }: Briefing["receipts"][number], now: number): string {
  const result = exit === 0 ? "passed" : `failed with exit ${exit}`;
  return `- receipt: ${command} ${result} ${ago(Date.parse(time), now)}${stale ? ", before the author's last changes" : ""}`;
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
