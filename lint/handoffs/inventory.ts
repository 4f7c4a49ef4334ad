import { DONE_ENDING, mayHaveTopicDone } from "../../rules/names.ts";
import { fitsMasked } from "../../rules/secrets/mask.ts";
import { branchOf, localBranches } from "../git/branches.ts";
import { CacheTable } from "../git/cache-table.ts";
import { gitDirOf, isCheckout } from "../git/primary.ts";
import type { Repository } from "../git/repository.ts";
import { trackedMarkdown } from "../git/tracking.ts";
import { checkouts } from "../git/worktrees.ts";
import { filterInTurn, remembered } from "../system/collections.ts";
import type { Failure } from "../system/failure.ts";
import { isHandoffProfile, type PlacedFile } from "./classify.ts";
import { commitTimesOf } from "./commit-times.ts";
import { type Digests, openDigests } from "./digests.ts";
import { findFiles } from "./find.ts";
import { type Handoff, type Standing, toHandoffs } from "./handoff.ts";
import { type Mark, readMarks, type Version } from "./marks.ts";
import { type Origin, readOrigin } from "./origin.ts";
import { type Owner, ownerOf } from "./owner.ts";
import { openSuccession, type Succession } from "./succession.ts";
import type { Workspace } from "./workspace.ts";
import { modifiedTime, statedTime } from "./written.ts";

interface InventoryOptions {
  readonly digests?: Digests;
  /** Is told of each folder that cannot be listed. */
  readonly onFailure?: (failure: Failure) => void;
  /** Stand in for the files on disk, to ask about a part of them. */
  readonly files?: readonly PlacedFile[];
}

/**
 * The handoffs of a workspace at one moment, and every question about them. Each answer is found once, and only when
 * it is asked for, since a commit asks few.
 */
export class Inventory {
  readonly workspace: Workspace;
  readonly handoffs: readonly Handoff[];
  readonly digests: Digests;
  readonly #origins: CacheTable<Origin>;
  readonly #isWhole: boolean;
  readonly #tables: CacheTable<unknown>[] = [];
  readonly #marks = new Map<Mark, (version: Version) => boolean>();
  readonly #owners = new Map<string | undefined, Map<string | undefined, Owner>>();
  readonly #tracked = new Map<string, Set<string>>();
  readonly #branches = new Map<string, string | undefined>();
  readonly #checkouts = new Map<Repository, readonly string[]>();
  readonly #latest = new Map<Handoff, Handoff>();
  #succession: Succession | undefined;
  #commitTimes: Promise<Map<Handoff, number>> | undefined;
  #localBranches: Set<string> | undefined;

  constructor(workspace: Workspace, { digests, onFailure, files }: InventoryOptions = {}) {
    const { repository } = workspace;
    this.workspace = workspace;
    this.#isWhole = files === undefined && workspace.dir === undefined;
    this.digests = digests ?? openDigests(repository);
    const found = (files ?? findFiles(workspace, onFailure)).filter(({ profile }) =>
      workspace.dir === undefined ? isHandoffProfile(workspace, profile) : profile !== "memory",
    );
    this.handoffs = toHandoffs(found, this.digests, repository?.root);
    this.#origins = this.tableByDigest("origins");
  }

  /** A place for what follows from a handoff's bytes alone, so that none is read for it twice. */
  tableByDigest<Value>(name: string): CacheTable<Value> {
    const table = new CacheTable<Value>(this.workspace.repository, name);
    this.#tables.push(table);
    return table;
  }

  /** Keeps what was learnt for the next run. */
  save(): void {
    this.digests.save();
    const inUse = (): string[] => this.handoffs.map(({ digest }) => digest);
    for (const table of this.#tables) table.save(this.#isWhole ? inUse : undefined);
  }

  /** The handoff of which this file is a copy. */
  at(path: string): Handoff | undefined {
    return this.handoffs.find(({ copies }) => copies.some((copy) => copy.path === path));
  }

  isMarked(mark: Mark, version: Version): boolean {
    return remembered(this.#marks, mark, () => readMarks(this.workspace, mark))(version);
  }

  isTracked({ path, checkout }: PlacedFile): boolean {
    const { repository } = this.workspace;
    if (checkout === undefined || repository === undefined) return false;
    // This checkout is asked through the index that is being committed.
    const place = checkout === repository.root ? repository : checkout;
    const list = (): Set<string> => (isCheckout(checkout) ? trackedMarkdown(place) : new Set());
    return remembered(this.#tracked, checkout, list).has(path.normalize());
  }

  async originOf({ path, digest }: Handoff): Promise<Origin> {
    return this.#origins.get(digest) ?? this.#origins.set(digest, await readOrigin(path));
  }

  async ownerOf(handoff: Handoff): Promise<Owner> {
    const origin = await this.originOf(handoff);
    const owners = remembered(this.#owners, handoff.checkout, () => new Map());
    return remembered(owners, origin.worktree, () => ownerOf(this.workspace, origin, handoff.checkout));
  }

  /** The handoff that carries on from this one, if any does. */
  successorOf(handoff: Handoff): Promise<Handoff | undefined> {
    this.#succession ??= openSuccession(this.handoffs, this);
    return this.#succession(handoff);
  }

  /** The end of the line that follows a handoff: itself, if nothing does. */
  async latestAfter(handoff: Handoff): Promise<Handoff> {
    const line = new Set([handoff]);
    for (const each of line) line.add(this.#latest.get(each) ?? (await this.successorOf(each)) ?? each);
    const latest = [...line].at(-1) ?? handoff;
    for (const each of line) this.#latest.set(each, latest);
    return latest;
  }

  /** Its standing but for `history`, which only a tracked handoff has and which may take a call to git. */
  async progressOf(handoff: Handoff): Promise<Exclude<Standing, "history">> {
    if (this.isMarked("consumed", handoff)) return "consumed";
    // A stamp shows that `write` named it, and that always gives a topic.
    const hasTopicDone = mayHaveTopicDone(handoff.name) && (await this.originOf(handoff)).time !== undefined;
    if (handoff.name.endsWith(DONE_ENDING) && !hasTopicDone) return "consumed";
    return this.isMarked("followed", handoff) || (await this.successorOf(handoff)) ? "followed" : "open";
  }

  async standingOf(handoff: Handoff): Promise<Standing> {
    const progress = await this.progressOf(handoff);
    const { historyBefore } = this.workspace.settings;
    if (progress !== "open" || historyBefore === undefined || !this.isTracked(handoff)) return progress;
    return (await this.writtenAt(handoff)) < Date.parse(historyBefore) ? "history" : "open";
  }

  open(): Promise<Handoff[]> {
    return filterInTurn(this.handoffs, async (handoff) => (await this.standingOf(handoff)) === "open");
  }

  /** The open handoffs that a session in this checkout is to take up. With no checkout, all of them. */
  async openFor(session: Repository | undefined): Promise<Handoff[]> {
    return filterInTurn(await this.open(), async (handoff) => !session || this.isMeantFor(handoff, session));
  }

  /** In milliseconds: by its stamp, else its name, else its last commit, else the file system. */
  async writtenAt(handoff: Handoff): Promise<number> {
    const stated = await this.#statedTime(handoff);
    if (stated !== undefined) return stated;
    if (!this.isTracked(handoff)) return modifiedTime(handoff.path);
    this.#commitTimes ??= this.#readCommitTimes();
    return (await this.#commitTimes).get(handoff) ?? modifiedTime(handoff.path);
  }

  /** Whether it lies in a folder that projects share, and is about another project than the session's. */
  async isOtherProjects(handoff: Handoff, session: Repository): Promise<boolean> {
    if (handoff.checkout !== undefined) return false;
    const owner = await this.#ownerSeenFrom(session, handoff);
    return owner.kind === "foreign" && gitDirOf(owner.path) !== undefined;
  }

  /** Whether a session in this checkout is the one to take the handoff up. */
  async isMeantFor(handoff: Handoff, session: Repository): Promise<boolean> {
    if (!session.hasWorktree) return true;
    const owner = await this.#ownerSeenFrom(session, handoff);
    if (owner.kind === "checkout") return owner.path === session.root;
    if (handoff.checkout === undefined) return !(await this.isOtherProjects(handoff, session));
    // Its worktree is not here, so it goes with its branch, or else stays where it lies.
    const { branch } = await this.originOf(handoff);
    const onItsBranch = this.workspace.checkouts.filter(
      (root) => branch && fitsMasked(this.#branchAt(root), branch),
    );
    const holders = handoff.copies.map(({ checkout }) => checkout);
    return (onItsBranch.length > 0 ? onItsBranch : holders).includes(session.root);
  }

  /** Whether its worktree and its branch are both gone, so that nobody is likely to want it. */
  async isAbandoned(handoff: Handoff): Promise<boolean> {
    const { repository } = this.workspace;
    const { branch } = await this.originOf(handoff);
    if (!repository || branch === undefined || (await this.ownerOf(handoff)).kind !== "gone") return false;
    this.#localBranches ??= localBranches(repository);
    return ![...this.#localBranches].some((each) => fitsMasked(each, branch));
  }

  /** The copy to point a successor at. One that was rescued outlives the worktree that it came from. */
  lastingCopy(handoff: Handoff): PlacedFile {
    const inStore = handoff.copies.find(({ checkout }) => checkout === this.workspace.repository?.storeRoot);
    return inStore === undefined || inStore.path === handoff.path || this.isTracked(handoff)
      ? handoff
      : inStore;
  }

  /** With `--dir`, the session's repository need not be the workspace's. */
  async #ownerSeenFrom(session: Repository, handoff: Handoff): Promise<Owner> {
    if (session.commonDir === this.workspace.repository?.commonDir) return this.ownerOf(handoff);
    const roots = remembered(this.#checkouts, session, () => checkouts(session));
    return ownerOf({ checkouts: roots }, await this.originOf(handoff), undefined);
  }

  async #statedTime(handoff: Handoff): Promise<number | undefined> {
    return statedTime(handoff.path, handoff.name, await this.originOf(handoff));
  }

  async #readCommitTimes(): Promise<Map<Handoff, number>> {
    const undated = await filterInTurn(
      this.handoffs,
      async (handoff) => (await this.#statedTime(handoff)) === undefined && this.isTracked(handoff),
    );
    return this.workspace.repository ? commitTimesOf(this.workspace.repository, undated) : new Map();
  }

  #branchAt(checkout: string): string | undefined {
    return remembered(this.#branches, checkout, () => branchOf(checkout));
  }
}
