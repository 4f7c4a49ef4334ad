import { readOwnerQuestions } from "../../rules/outline/owner-questions.ts";
import { plain, unmarked } from "../../rules/outline/words.ts";
import { contractOf } from "../engine/contracts.ts";
import { readFirstTask, readNextAction } from "../engine/read.ts";
import { loadHandoff, maskedText } from "../freshness/handoff-file.ts";
import type { Handoff } from "../handoffs/handoff.ts";
import type { Inventory } from "../handoffs/inventory.ts";
import { readOutline } from "../markdown/outline.ts";

const LONGEST_TASK = 200;

/** What `status` shows of a handoff's text. It holds no secret. */
export interface Gist {
  /** Its first sentence, without markup. */
  readonly firstTask: string | null;
  /** How many items wait for the owner's answer. */
  readonly questions: number;
}

export async function readGist(
  { workspace: { settings } }: Inventory,
  { path, profile }: Handoff,
): Promise<Gist> {
  const contract = await contractOf(settings, profile).catch(() => undefined);
  const outline = await readOutline(maskedText(loadHandoff(path), settings), path, contract);
  const task = readFirstTask(outline) ?? readNextAction(outline) ?? "";
  const passages = task
    .split(/\n\s*\n|\n(?=\s*(?:[-*+]|\d+[.)]) )|(?<=^#.*)\n/m)
    .map((each) => plain(unmarked(each.replace(/^#+/, ""))));
  // A line that only introduces a list, and a table, say little in a few words.
  const paragraph = passages.find((each) => !/^$|^\||[:：]$/.test(each)) ?? passages[0] ?? "";
  const [sentence = ""] = paragraph.split(/(?<=[.!?]) |(?<=[。！？])/);
  return {
    firstTask: [...sentence].slice(0, LONGEST_TASK).join("") || null,
    questions: readOwnerQuestions(outline).length,
  };
}
