import { maskSecrets } from "../../rules/secrets/scan.ts";
import { ago } from "../freshness/age.ts";
import { summarizeFreshness } from "../freshness/describe.ts";
import { loadHandoff } from "../freshness/handoff-file.ts";
import { Verifier } from "../freshness/verify.ts";
import type { Handoff } from "../handoffs/handoff.ts";
import type { Inventory } from "../handoffs/inventory.ts";
import type { Workspace } from "../handoffs/workspace.ts";
import { commandLine } from "../report/command-line.ts";
import { describeError, Failure } from "../system/failure.ts";
import { counted } from "../system/quote.ts";

const SHOWN_HANDOFFS = 5;
const SHOWN_QUESTIONS = 5;
const LONGEST_QUESTION = 200;

/** A few lines on the handoffs that are open for this worktree, the latest first. With `isPartial` there may be more. */
export async function describeOpen(
  inventory: Inventory,
  here: readonly Handoff[],
  { withQuestions, isPartial }: { withQuestions: boolean; isPartial: boolean },
): Promise<string[]> {
  const { repository, settings } = inventory.workspace;
  const dated: { handoff: Handoff; time: number }[] = [];
  for (const handoff of here) dated.push({ handoff, time: await inventory.writtenAt(handoff) });
  const latest = dated.sort((a, b) => b.time - a.time).slice(0, SHOWN_HANDOFFS);
  const shown = latest.map(({ handoff }) => inventory.lastingCopy(handoff).path);
  if (shown[0] === undefined) return [];
  const verifier = new Verifier(repository);
  const lines = [
    ...(withQuestions ? await questionsOf(shown, inventory.workspace) : []),
    `${isPartial ? "At least " : ""}${counted(here.length, "handoff is", "handoffs are")} open for this worktree:`,
  ];
  for (const [at, path] of shown.entries())
    lines.push(`- ${path} (${await stateOf(path, latest[at]?.time ?? 0, verifier).catch(describeError)})`);
  if (here.length > shown.length)
    lines.push(`- and ${here.length - shown.length} more: ${commandLine(repository, "list")}`);
  const resume = commandLine(repository, "resume", here.length === 1 ? shown[0] : "FILE");
  lines.push(`If you are to continue that work, start with: ${resume}`);
  return lines.map((line) => maskSecrets(line, { patterns: settings.secrets.patterns }));
}

async function stateOf(path: string, written: number, verifier: Verifier): Promise<string> {
  const file = loadHandoff(path);
  return `written ${ago(written, Date.now())}; ${summarizeFreshness(await verifier.verify(file))}`;
}

/** Those of the first handoff that has any, without their answers. */
async function questionsOf(paths: readonly string[], { settings }: Workspace): Promise<string[]> {
  const { readBriefing } = await import("../lifecycle/briefing.ts");
  for (const path of paths) {
    try {
      const { questions } = await readBriefing(loadHandoff(path), settings);
      if (questions.length === 0) continue;
      return [
        `Test questions, quoted from ${path}. If this is your work, answer them before you act, and reread the file where you cannot:`,
        ...questions
          .slice(0, SHOWN_QUESTIONS)
          .map((text, at) => `${at + 1}. ${text.slice(0, LONGEST_QUESTION)}`),
      ];
    } catch (error) {
      // The list gives the cause.
      if (!(error instanceof Failure)) throw error;
    }
  }
  return [];
}
