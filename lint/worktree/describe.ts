import { SETTINGS_FILE } from "../config/load.ts";
import { describePlace, NO_PLACE } from "../safety/place.ts";
import { counted, pasteable } from "../system/quote.ts";
import { holdsCredentials } from "./known-paths.ts";
import { type AuditReport, isStranded, type StateFile, type WorktreeAudit } from "./report.ts";

/** Lists that need no decision for each item are cut short here. The JSON output has them whole. */
const LISTED = 8;
const NESTED_REPOSITORY = /\/\.git\/?$/;

interface AuditWording {
  readonly dryRun: boolean;
  /** The command that would rescue what was audited. */
  readonly rescueCommand: string;
}

/** The report for a person: each worktree's paths, then the remedies. */
export function describeAudit(report: AuditReport, wording: AuditWording): string[] {
  const { worktrees } = report;
  const sections = worktrees.flatMap((worktree) => {
    const lines = describeWorktree(worktree, wording, worktrees.length === 1);
    const title = `${worktree.path}${worktree.locked ? " (locked)" : ""}`;
    return lines.length === 0 ? [] : [title, ...lines, ""];
  });
  return [...sections, ...remedies(report, wording)];
}

/** One line. */
export function summarizeAudit({ worktrees, safe }: AuditReport): string {
  if (worktrees.length === 0) return "safe: this repository has no linked worktree";
  const tally = (count: (worktree: WorktreeAudit) => number, noun: string, ending = ""): string[] => {
    const total = worktrees.reduce((sum, worktree) => sum + count(worktree), 0);
    return total === 0 ? [] : [counted(total, noun) + ending];
  };
  const rescued = tally(
    ({ state }) => state.filter(({ status }) => status === "rescued").length,
    "file",
    " rescued",
  );
  const uncommitted = tally((worktree) => worktree.uncommitted.length, "uncommitted change");
  if (safe) {
    const scope = counted(worktrees.length, "worktree");
    const but = uncommitted.map((changes) => `, but removal by force would lose ${changes}`).join("");
    return `safe: ${[...rescued, `nothing is stranded in ${scope}`].join(", ")}${but}`;
  }
  const risks = [
    ...tally(({ state }) => state.filter(isStranded).length, "stranded file"),
    ...tally(({ unknown }) => unknown.length, "unknown path"),
    ...tally(({ hidden }) => hidden.length, "hidden edit"),
    ...tally(({ commits }) => commits.length, "commit", " on no branch"),
    ...tally(({ status }) => Number(status === "missing"), "missing worktree"),
    ...tally(({ status }) => Number(status === "failed"), "worktree", " with errors"),
    ...uncommitted,
  ];
  return `at risk: ${[risks.join(", "), ...rescued].join("; ")}`;
}

function describeWorktree(worktree: WorktreeAudit, { dryRun }: AuditWording, isAlone: boolean): string[] {
  const { state, commits } = worktree;
  const [head] = commits;
  const notable = [
    ...(worktree.status === "missing" ? describeMissing(worktree) : []),
    ...state.flatMap((file) => describeFile(file, dryRun)),
    ...worktree.skipped.map((skipped) => row("skipped", `${skipped.path} (${skipped.reason})`)),
    ...worktree.unknown.map((unknown) => row("unknown", unknown)),
    ...worktree.hidden.map((path) => row("hidden edit", path)),
    ...summary("uncommitted", worktree.uncommitted),
    ...summary(
      "on no branch",
      commits.map((id) => id.slice(0, 12)),
    ),
    ...(head
      ? [row("", `keep with: git branch ${pasteable(`rescued-${head.slice(0, 7)}`)} ${head.slice(0, 12)}`)]
      : []),
    ...worktree.problems.map((problem) => row("error", problem)),
  ];
  if (!isAlone && notable.length === 0) return [];
  const inPrimary = state.filter(({ status }) => status === "safe").map((file) => file.path);
  return [
    ...notable,
    ...summary("in primary", [...inPrimary, ...worktree.identical]),
    ...summary("cache", worktree.cache),
    ...summary("disposable", worktree.disposable),
  ];
}

function describeMissing({ path, locked }: WorktreeAudit): string[] {
  const unlock = locked ? `git worktree unlock ${pasteable(path)} && ` : "";
  return [
    row("missing", "its folder is not there, so it could not be read"),
    row("", "if it was moved, run: git worktree repair NEW-PATH"),
    row(
      "",
      `if it was deleted, look for its handoffs with the restore command, and run: ${unlock}git worktree prune`,
    ),
  ];
}

function describeFile(file: StateFile, dryRun: boolean): string[] {
  const { path, status, destination, clash } = file;
  if (status === "safe") return [];
  if (status === "rescued") return [row("rescued", path + describePlace(file))];
  if (dryRun && destination !== null) return [row("would copy", path + describePlace(file))];
  return [row("stranded", clash ? `${path} (clash: another file has its name)` : path)];
}

function remedies({ worktrees, primary, store }: AuditReport, { rescueCommand }: AuditWording): string[] {
  const lines: string[] = [];
  const files = worktrees.flatMap(({ state }) => state);
  if (primary === null && files.length > 0) {
    lines.push(`No primary checkout is known (a bare repository has none), so rescued files go to ${store}`);
  } else if (files.some(({ status }) => status === "rescued")) lines.push(`Rescued files are in ${store}`);
  const isBarred = ({ problems, state }: WorktreeAudit): boolean =>
    problems.length === 0 && state.some(({ destination }) => destination === null);
  if (worktrees.some(isBarred)) lines.push(`Some files have nowhere to go: ${NO_PLACE}.`);
  if (files.some(isStranded)) lines.push(`To rescue the stranded files, run: ${rescueCommand}`);
  const unknowns = worktrees.flatMap((worktree) => worktree.unknown);
  if (unknowns.some((path) => NESTED_REPOSITORY.test(path))) {
    lines.push(
      "A repository inside a worktree cannot be rescued. Move it out, or list its .git under worktree.disposable.",
    );
  }
  if (worktrees.some(({ hidden }) => hidden.length > 0)) {
    lines.push(
      "git status does not show a hidden edit. To commit or discard it, first run both of these in that worktree:",
      "git update-index --no-assume-unchanged PATH && git update-index --no-skip-worktree PATH",
    );
  }
  const credentials = unknowns.filter(holdsCredentials);
  if (credentials.length > 0) {
    lines.push(
      `Credentials are never copied: ${credentials.slice(0, LISTED).join(", ")}`,
      `Copy them to the primary yourself. If you can make them again, list them under worktree.disposable in ${SETTINGS_FILE}.`,
    );
  }
  const unknown = unknowns.find((path) => !NESTED_REPOSITORY.test(path) && !holdsCredentials(path));
  if (unknown !== undefined) {
    const example = JSON.stringify({ worktree: { state: [unknown.replace(/[\\*?[\]{}]|^[!#]/g, "\\$&")] } });
    lines.push(
      "Unknown paths are never copied. Move them, or list them under worktree.state (rescued), worktree.cache",
      `or worktree.disposable in ${SETTINGS_FILE}, such as: ${example}`,
    );
  }
  return lines;
}

function summary(label: string, items: readonly string[]): string[] {
  if (items.length === 0) return [];
  const more = items.length > LISTED ? ` and ${items.length - LISTED} more` : "";
  return [row(label, items.slice(0, LISTED).join(", ") + more)];
}

function row(label: string, text: string): string {
  return `  ${label.padEnd(12)}  ${text}`;
}
