import { mkdirSync } from "node:fs";
import { DEFAULT_SETTINGS, type Settings } from "../config/settings.ts";
import type { Repository } from "../git/repository.ts";
import { trackablePaths } from "../git/tracking.ts";
import { openWorkspace } from "../handoffs/workspace.ts";
import { describeError, Failure } from "../system/failure.ts";
import { notice } from "../system/notice.ts";
import { expandHome, pathWithin, realPath } from "../system/paths.ts";
import { decodeText } from "../system/text.ts";
import { keepDraft } from "./draft.ts";
import { bodyFrom, type WriteOutcome, type WriteRequest, writeHandoff } from "./write.ts";

interface Submission extends Omit<WriteRequest, "workspace"> {
  /** The file that the body came from. Undefined for stdin. */
  readonly file: string | undefined;
  readonly dir?: string;
}

/** Writes a handoff. A body from stdin that is not saved, for whatever reason, is kept as a draft. */
export async function submitHandoff(
  submission: Submission,
): Promise<WriteOutcome & { readonly draft?: string }> {
  const { author, file, dir } = submission;
  let settings = DEFAULT_SETTINGS;
  try {
    if (dir !== undefined) mkdirSync(expandHome(dir), { recursive: true });
    const workspace = await openWorkspace(dir);
    settings = workspace.settings;
    const outcome = await writeHandoff({ ...submission, workspace });
    if (outcome.path === undefined) return { ...outcome, draft: draftOf(submission, settings) };
    if (outcome.profile !== "contract" || file === undefined || !isTrackable(author, file)) return outcome;
    const leftover = `git does not ignore ${file}, which holds the same text. Delete it before your next git add.`;
    return { ...outcome, warnings: [...outcome.warnings, leftover] };
  } catch (error) {
    const draft = draftOf(submission, settings);
    throw draft
      ? new Failure(`${describeError(error).replace(/\.$/, "")}. The body is kept in ${draft}`)
      : error;
  }
}

/** A draft is a courtesy: failing to keep one must not hide why the body was refused. */
function draftOf({ author, file, source }: Submission, settings: Settings): string | undefined {
  try {
    const body = file === undefined && decodeText(source) ? bodyFrom(source) : "";
    return body.trim() ? keepDraft(author, settings, body) : undefined;
  } catch (error) {
    notice(`no draft was kept: ${describeError(error)}`);
    return undefined;
  }
}

function isTrackable(author: Repository | undefined, file: string): boolean {
  const inner = author?.hasWorktree ? pathWithin(author.root, realPath(file)) : undefined;
  return author !== undefined && inner !== undefined && trackablePaths(author.root, [inner]).size > 0;
}
