import { basename, dirname, isAbsolute, join } from "node:path";
import { withoutStamps, withStamp } from "../../rules/stamp.ts";
import { loadSettings } from "../config/load.ts";
import { planFix } from "../engine/fix.ts";
import type { LintRequest } from "../engine/lint.ts";
import { type Outline, readCitedPaths, readIdentity } from "../engine/read.ts";
import { withoutLegacyBlocks } from "../freshness/legacy.ts";
import { captureState, makeStamp } from "../freshness/stamp.ts";
import type { Repository } from "../git/repository.ts";
import { trackablePaths } from "../git/tracking.ts";
import { checkoutOf, checkouts } from "../git/worktrees.ts";
import { isWholeRepository, type Workspace } from "../handoffs/workspace.ts";
import { decodeHandoff, MAX_HANDOFF_BYTES, tooLargeToLint } from "../markdown/limits.ts";
import { commandLine } from "../report/command-line.ts";
import { type Finding, hasErrors } from "../report/finding.ts";
import { refreshSafetyCopies } from "../safety/copy.ts";
import { describeError, Failure } from "../system/failure.ts";
import { sha256 } from "../system/hash.ts";
import { pathWithin, realPath } from "../system/paths.ts";
import { readBytes } from "../system/read.ts";
import { statsOf } from "../system/stats.ts";
import { canWriteIn, createFile } from "../system/write.ts";
import { ClaimCheck } from "./claim-check.ts";
import { type Destination, destinationOf, type FreeName, type Naming, nextSlot } from "./destination.ts";
import { describedCheckout, noticeUnchecked } from "./lint-now.ts";
import { leavePending, setMarkWhenPossible } from "./pending.ts";
import { readPredecessor } from "./predecessor.ts";
import { withStoreLock } from "./store-lock.ts";
import { updateIndexes } from "./topic-index.ts";

/** Only a writer that takes no lock, such as a person, can take a name between the look and the write. */
const ATTEMPTS = 20;

export interface WriteRequest extends Naming {
  readonly workspace: Workspace;
  /** The checkout that the author works in. With `--dir` it need not be the store's, and there may be none. */
  readonly author: Repository | undefined;
  /** The body as it came in. */
  readonly source: Buffer;
  readonly harness?: string;
}

export interface WriteOutcome {
  /** Undefined if the body was refused. */
  readonly path: string | undefined;
  /** Its place in the store, if that is read-only here and a hook must copy it there. */
  readonly pending?: string;
  readonly profile: Destination["profile"];
  readonly findings: readonly Finding[];
  /** What went wrong around a handoff that is safely saved. */
  readonly warnings: readonly string[];
}

/** The author's own text: a stamp that came in with it vouches for nothing. */
export function bodyFrom(source: Buffer): string {
  const text = decodeHandoff("the body", source).text.replace(/\r\n?/g, "\n");
  return withoutLegacyBlocks(withoutStamps(text));
}

export async function writeHandoff(request: WriteRequest): Promise<WriteOutcome> {
  const { workspace, author, source } = request;
  const destination = destinationOf(workspace, request);
  const { profile, folder } = destination;
  const { path: firstFree, predecessor: earlier } = nextSlot(workspace, destination, Date.now());
  // It is judged as the file that it will be in the store.
  const slotPath = join(folder, basename(firstFree));
  const settings = workspace.dir === undefined ? workspace.settings : await loadSettings(author);
  const predecessor = await readPredecessor(workspace, slotPath, earlier, profile);
  let check: ClaimCheck | undefined;
  const checkOf = (outline: Outline): ClaimCheck => {
    check ??= new ClaimCheck(describedCheckout(workspace, outline, author), {
      path: slotPath,
      source,
      settings,
      predecessor,
    });
    return check;
  };
  const travels = isTrackable(workspace, slotPath, destination);
  const { body, findings, fixedRules, outline } = await fixAndLint(slotPath, bodyFrom(source), {
    workspace,
    profile,
    tracked: travels,
    moreFacts: (outline) => checkOf(outline).factsFor(outline),
  });
  if (hasErrors(findings)) return { path: undefined, profile, findings, warnings: [] };

  const { view } = checkOf(outline);
  if (view === undefined)
    noticeUnchecked("this folder", outline, "Run write in the checkout that the handoff is about.");
  const testimony = checkOf(outline).testify(outline, findings);
  const cited = [...readCitedPaths(outline), ...outline.codeSpans.map(({ value }) => value)];
  const state = captureState({
    repository: author,
    view: view?.repository === author ? view : undefined,
    settings,
    cited,
    travels,
    staysInside: profile === "evidence",
    folder,
    source,
  });
  const harness = request.harness ?? readIdentity(outline).harness ?? null;
  const warnings = strayWorktreeWarning(outline, author);
  if (fixedRules.length > 0)
    warnings.push(`made the safe fixes for ${fixedRules.join(", ")} before saving, as lint --fix would.`);
  const path = await withStoreLock(workspace, async () => {
    const slot = save(workspace, destination, (each, now) => {
      const session = request.session === undefined ? null : destination.label;
      return withStamp(
        body,
        makeStamp(body, { session, predecessor: each.predecessor, harness }, { ...state, ...testimony }, now),
      );
    });
    if (profile !== "contract") warnings.push(...(await recordTopic(workspace, slot)));
    return slot.path;
  });
  const pending = destination.standIn && join(folder, basename(path));
  return {
    path,
    pending,
    profile,
    findings,
    warnings: [...warnings, ...protect(workspace, path, destination)],
  };
}

/** Whether git would pick up a file there. A contract handoff is refused at commit, ignored or not. */
function isTrackable(
  { checkouts, repository }: Workspace,
  path: string,
  { profile, naming }: Destination,
): boolean {
  const checkout = checkoutOf(checkouts, path);
  if (profile === "evidence") return true;
  if (naming === "session" || checkout === undefined || !repository?.hasWorktree) return false;
  return trackablePaths(checkout, [pathWithin(checkout, path) ?? ""]).size > 0;
}

/** A refusal gives the findings of the text as its author has it, so that their lines fit. */
async function fixAndLint(
  path: string,
  written: string,
  request: Omit<LintRequest, "path" | "bytes">,
): Promise<{ body: string; findings: Finding[]; fixedRules: string[]; outline: Outline }> {
  const { bytes, fixedRules, before, after, outline } = await planFix({
    ...request,
    path,
    bytes: Buffer.from(written),
  });
  if (hasErrors(after)) return { body: written, findings: before, fixedRules: [], outline };
  const body = Buffer.from(bytes).toString();
  // No setting makes an empty handoff worth saving.
  const empty: Finding = {
    file: path,
    line: 1,
    column: 1,
    rule: "placeholder",
    severity: "error",
    message: "The body is empty.",
  };
  return { body, findings: body.trim() === "" ? [empty] : after, fixedRules, outline };
}

function save(
  workspace: Workspace,
  destination: Destination,
  render: (slot: FreeName, now: Date) => string,
): FreeName {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const now = new Date();
    const slot = nextSlot(workspace, destination, now.getTime());
    const bytes = Buffer.from(render(slot, now));
    if (bytes.length > MAX_HANDOFF_BYTES) throw tooLargeToLint("the body with its stamp");
    if (!createFile(slot.path, bytes)) continue;
    if (readBytes(slot.path).equals(bytes)) return slot;
    throw new Failure(
      `${slot.path} does not read back as it was written. Check the disk, and write it again.`,
    );
  }
  throw new Failure(`found no free name in ${destination.folder}. Give another session or topic.`);
}

async function recordTopic(workspace: Workspace, { path, misdated }: FreeName): Promise<string[]> {
  const warnings = asWarnings(() => {
    for (const earlier of misdated)
      setMarkWhenPossible(workspace, "followed", { path: earlier, digest: sha256(readBytes(earlier)) });
    return [];
  });
  return isWholeRepository(workspace)
    ? [...warnings, ...(await updateIndexes(workspace, workspace.repository.root, path))]
    : warnings;
}

function protect(workspace: Workspace, path: string, { profile, standIn }: Destination): string[] {
  const { repository, settings } = workspace;
  if (repository === undefined) return [];
  return asWarnings(() => {
    const canCopy = canWriteIn(repository.stateDir);
    const own = repository.hasWorktree ? pathWithin(repository.root, path) : undefined;
    if (own !== undefined && (standIn || !canCopy)) leavePending(repository.root, { handoff: own });
    const warnings = canCopy ? refreshSafetyCopies(repository, settings) : [];
    const { primary } = repository;
    const inner = profile === "contract" && primary !== undefined ? pathWithin(primary, path) : undefined;
    if (primary !== undefined && inner !== undefined && trackablePaths(primary, [inner]).size > 0) {
      warnings.push(
        `git does not ignore ${dirname(path)}, so it could be committed. Run: ${commandLine(repository, "init")}`,
      );
    }
    return warnings;
  });
}

/** The stamp describes the checkout where `write` runs, which is of no use if the work is in another. */
function strayWorktreeWarning(outline: Outline, author: Repository | undefined): string[] {
  const named = readIdentity(outline).worktree;
  if (author === undefined || named === undefined || !isAbsolute(named) || !statsOf(named)) return [];
  const meant = checkoutOf(checkouts(author), realPath(named));
  if (meant === undefined || meant === author.root) return [];
  return [
    `§1 names the worktree ${meant}, but the stamp is of ${author.root}. Write it again from the one that you work in.`,
  ];
}

/** Once the handoff is saved, no failure may make its author believe otherwise. */
function asWarnings(work: () => string[]): string[] {
  try {
    return work();
  } catch (error) {
    return [describeError(error)];
  }
}
