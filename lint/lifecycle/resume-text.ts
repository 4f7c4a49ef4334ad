import { ago } from "../freshness/age.ts";
import { describeFreshness } from "../freshness/describe.ts";
import { describeBriefing, describeQuiz } from "./briefing-text.ts";
import type { Resumption } from "./resume.ts";

/** `verify` lists them all. */
const MOST_FILES = 20;
/** Only a handoff that was taken up before can have a second session at work beside the first. */
const FORK_NOTE = "A fork of a session shares its disk: give it a worktree of its own.";
const CLOSED = {
  consumed: "This handoff was consumed before: another session may have taken it up.",
  history: "This handoff is older than the setting historyBefore.",
  followed: "A later handoff follows this one.",
} as const;

/** The lines of a briefing. `commandFor` spells a command for the reader to paste. */
export function describeResumption(
  resumption: Resumption,
  withQuiz: boolean,
  commandFor: (...args: string[]) => string,
  now = Date.now(),
): string[] {
  const { path, written, session, freshness, damage, standing, latest, advice, questions } = resumption;
  const paragraphs = [
    [
      `handoff: ${path} (written ${ago(Date.parse(written), now)})`,
      ...(session ? [`your session: ${session}`] : []),
      ...(freshness ? describeFreshness(freshness, MOST_FILES) : [`not verified: ${damage}`]),
      ...(standing === "open" ? [] : [CLOSED[standing]]),
      ...(latest ? [`newer: ${latest}`] : []),
    ],
    ...describeBriefing(resumption, (freshness?.files.length ?? 0) > 0, now),
    withQuiz ? describeQuiz(questions, commandFor("resume", path, "--score", "N")) : [],
    [`Advice: ${advice.text}`, ...(standing === "consumed" && !latest ? [FORK_NOTE] : [])],
    latest
      ? [commandFor("resume", latest)]
      : ["When you have read the whole handoff, run:", commandFor("consume", path)],
  ];
  return paragraphs
    .filter((lines) => lines.length > 0)
    .flatMap((lines, at) => (at > 0 ? ["", ...lines] : lines));
}
