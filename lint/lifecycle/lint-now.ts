import { basename } from "node:path";
import { readGitClaims } from "../../rules/claims/git.ts";
import type { Facts } from "../../rules/facts.ts";
import { parseTimedName } from "../../rules/names.ts";
import { readCitations } from "../../rules/outline/citations.ts";
import type { Outline } from "../../rules/outline/outline.ts";
import { fitsMasked } from "../../rules/secrets/mask.ts";
import type { LintRequest } from "../engine/lint.ts";
import { readRecord } from "../freshness/record.ts";
import { findRepository, type Repository } from "../git/repository.ts";
import { checkoutOf } from "../git/worktrees.ts";
import { classify } from "../handoffs/classify.ts";
import { ownerOf } from "../handoffs/owner.ts";
import { originIn } from "../handoffs/stated-origin.ts";
import { isSessionPath } from "../handoffs/store-paths.ts";
import { reachableRepository, type Workspace } from "../handoffs/workspace.ts";
import { notice } from "../system/notice.ts";
import { pathWithin } from "../system/paths.ts";
import { ClaimCheck } from "./claim-check.ts";
import { predecessorName, readPredecessor } from "./predecessor.ts";

/** A name that is dated earlier than this belongs to another session. */
const SAME_SESSION_MS = 24 * 60 * 60_000;

/** The checkout whose work a text describes: the one that it names, or else `fallback`. */
export function describedCheckout(
  workspace: Workspace,
  outline: Outline,
  fallback: Repository | undefined,
): Repository | undefined {
  const owner = ownerOf(workspace, originIn(outline), fallback?.root);
  return owner.kind === "checkout" && owner.path !== fallback?.root
    ? reachableRepository(owner.path)
    : fallback;
}

/** The checkout that holds a file. The store is shared by all worktrees, so a file there is the current one's. */
function likelyCheckout({ path, workspace }: LintRequest): Repository | undefined {
  const { repository, checkouts } = workspace;
  const holder = checkoutOf(checkouts, path);
  if (
    holder === undefined ||
    (holder === repository?.storeRoot && isSessionPath(pathWithin(holder, path) ?? ""))
  ) {
    const here = findRepository(process.cwd());
    if (here && (repository === undefined || here.commonDir === repository.commonDir)) return here;
  }
  return holder === undefined || holder === repository?.root ? repository : reachableRepository(holder);
}

/** Says which checks a text needs and cannot have where there is no checkout. */
export function noticeUnchecked(name: string, outline: Outline, remedy: string): void {
  if (readGitClaims(outline).length + readCitations(outline).commits.length > 0)
    notice(`${name} is outside any repository, so what the handoff says of git was not checked. ${remedy}`);
}

/** The same request, judged as if the handoff were being written now. */
export function asOfNow(request: LintRequest): LintRequest {
  return { ...request, moreFacts: (outline) => factsNow(request, outline, () => true) };
}

/** The same after an edit, which may be a small one to a handoff that was true of an earlier day or commit. */
export function afterEdit(request: LintRequest): LintRequest {
  const named = parseTimedName(basename(request.path))?.clock;
  if (named !== undefined && Date.now() - Date.parse(named) > SAME_SESSION_MS) return request;
  return {
    ...request,
    moreFacts(outline) {
      const record = readRecord(outline.source);
      const stamp = record.form === "stamp" ? record.stamp : undefined;
      return factsNow(
        request,
        outline,
        ({ view }) =>
          !stamp || (stamp.commit === view?.head.commit && fitsMasked(view.head.branch, stamp.branch)),
      );
    },
  };
}

async function factsNow(
  request: LintRequest,
  outline: Outline,
  isCurrent: (check: ClaimCheck) => boolean,
): Promise<Pick<Facts, "writing">> {
  const { path, bytes, workspace, errorsOnly } = request;
  const checkout = describedCheckout(workspace, outline, likelyCheckout(request));
  const name = errorsOnly ? undefined : predecessorName(workspace, path, checkout?.root);
  const predecessor = await readPredecessor(
    workspace,
    path,
    name,
    request.profile ?? classify(workspace, path)?.profile,
  );
  const check = new ClaimCheck(checkout, { path, source: bytes, settings: workspace.settings, predecessor });
  return isCurrent(check) ? check.factsFor(outline) : {};
}
