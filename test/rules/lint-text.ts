import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { DEFAULT_SETTINGS } from "../../lint/config/settings.ts";
import { type LintRequest, lintHandoff } from "../../lint/engine/lint.ts";
import { outsideGit } from "../../lint/handoffs/workspace.ts";

/** The fixtures cite files of no real machine. */
export const SETTINGS = { ...DEFAULT_SETTINGS, rules: { "cited-exists": "off" as const } };

export const CONTRACTS = ["plain", "terse", "windows", "tables", "lists", "mostly-none", "quotes", "long"];

export function handoff(name: string) {
  return readFileSync(new URL(`handoffs/${name}.md`, import.meta.url), "utf8");
}

export function request(text: string | Buffer, rest: Partial<LintRequest> = {}): LintRequest {
  return {
    path: resolve("/nowhere/draft.md"),
    bytes: Buffer.from(text),
    workspace: outsideGit("/nowhere", SETTINGS),
    ...rest,
  };
}

export function findings(text: string | Buffer, rest: Partial<LintRequest> = {}) {
  return lintHandoff(request(text, rest));
}

/** The findings as "error perishable". */
export async function verdict(text: string | Buffer, profile?: LintRequest["profile"]) {
  return (await findings(text, { profile })).map(({ severity, rule }) => `${severity} ${rule}`);
}

export async function errors(text: string, profile?: LintRequest["profile"]) {
  return (await findings(text, { profile, errorsOnly: true })).map(({ rule }) => rule);
}

/** A replacement that fails the test if there is nothing to replace. */
export function edited(text: string, from: string | RegExp, to: string) {
  const result = text.replace(from, () => to);
  if (result === text) throw new Error(`The fixture does not hold ${from}`);
  return result;
}

/** The plain handoff with another body under one of its headings. */
export function withSection(number: number, body: string) {
  return edited(
    handoff("plain"),
    new RegExp(`(?<=^## ${number} .*\\n)[^]*?(?=^## \\d|$(?![^]))`, "m"),
    `\n${body}\n\n`,
  );
}
