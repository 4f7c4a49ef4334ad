import { statSync } from "node:fs";
import { dirname, isAbsolute, resolve } from "node:path";
import { fitsMasked, unmasked } from "../../rules/secrets/mask.ts";
import { loadSettings } from "../config/load.ts";
import { localBranches } from "../git/branches.ts";
import type { Differences } from "../git/differences.ts";
import { isCheckout } from "../git/primary.ts";
import type { Repository } from "../git/repository.ts";
import { trackedMarkdown } from "../git/tracking.ts";
import { checkouts } from "../git/worktrees.ts";
import { checkoutAbove, reachableRepository } from "../handoffs/workspace.ts";
import { groupBy, remembered } from "../system/collections.ts";
import { describeError, Failure } from "../system/failure.ts";
import { pathWithin, realPath } from "../system/paths.ts";
import { statsOf } from "../system/stats.ts";
import type { Baseline } from "./baseline.ts";
import { CheckoutView } from "./checkout-view.ts";
import { compare } from "./compare.ts";
import { DiskView } from "./disk-view.ts";
import type { Freshness, Reason } from "./freshness.ts";
import { type HandoffFile, loadHandoff } from "./handoff-file.ts";
import { workFileTest } from "./work-files.ts";

/** Compares a handoff's stamp with the files as they are now. Throws if the file or its stamp cannot be read. */
export async function verifyHandoff(path: string): Promise<Freshness> {
  return new Verifier().verify(loadHandoff(path));
}

type Divergence = Pick<Freshness, "comparedIn" | "reasons" | "files">;

/** As much of a handoff as is needed to verify it. */
export type RecordedFile = Pick<HandoffFile, "path" | "record">;

/** Verifies any number of handoffs with one look at each checkout. */
export class Verifier {
  private readonly known: Repository | undefined;
  private readonly repositories = new Map<string, Repository | undefined>();
  private readonly stamped = new Map<string, Repository | undefined>();
  private readonly views = new Map<string, CheckoutView>();
  private readonly disks = new Map<string, DiskView>();
  private readonly tracked = new Map<string, Set<string>>();
  private readonly branches = new Map<string, string[]>();
  private readonly workTests = new Map<string, Promise<(path: string) => boolean>>();

  /** `known` is a checkout that the caller has opened already. */
  constructor(known?: Repository) {
    this.known = known;
  }

  /** The freshness of each, or why that cannot be told. A text among them is such a cause already. */
  async verifyAll(files: readonly (RecordedFile | string)[]): Promise<(Freshness | string)[]> {
    this.expect(files.filter((file) => typeof file !== "string"));
    const results: (Freshness | string)[] = [];
    for (const file of files)
      results.push(typeof file === "string" ? file : await this.verify(file).catch(describeError));
    return results;
  }

  /** Asks git about all these at once. A failure comes again, and is reported, when the handoff is verified. */
  private expect(files: readonly RecordedFile[]): void {
    try {
      const placed = files.flatMap((file) =>
        ("baselines" in file.record ? file.record.baselines : [])
          .filter(({ hadRepository }) => hadRepository)
          .map((baseline) => ({ commit: baseline.commit, ...this.placeFor(file, baseline) })),
      );
      for (const [checkout, group] of groupBy(placed, ({ checkout }) => checkout))
        if (checkout) this.viewOf(checkout).lookAt(group.map(({ commit }) => commit));
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
    }
  }

  async verify(file: RecordedFile): Promise<Freshness> {
    const { record } = file;
    if (record.form === "damaged") {
      throw new Failure(`cannot verify ${file.path}: ${record.cause}. Check its claims yourself.`);
    }
    const baselines = record.form === "none" ? [] : record.baselines;
    const verdicts: Divergence[] = [];
    for (const baseline of baselines) verdicts.push(await this.verifyBaseline(file, baseline));
    const edited: Reason[] = record.form === "stamp" && record.isEdited ? ["body-edited"] : [];
    const reasons = [...new Set([...edited, ...verdicts.flatMap((verdict) => verdict.reasons)])];
    const files = verdicts.flatMap(({ comparedIn, files }, at) =>
      files.map((each) => (at === 0 ? each : { ...each, path: resolve(comparedIn ?? "", each.path) })),
    );
    return {
      status: record.form === "none" ? "unstamped" : reasons.length + files.length > 0 ? "diverged" : "fresh",
      time: record.form === "stamp" ? record.stamp.time : null,
      worktree: baselines[0]?.worktree ?? null,
      commit: baselines[0]?.commit ?? null,
      comparedIn: verdicts[0]?.comparedIn ?? null,
      ...this.otherBranch(baselines[0]?.branch, verdicts[0]?.comparedIn),
      reasons,
      files,
    };
  }

  private otherBranch(written?: string | null, comparedIn?: string | null): Pick<Freshness, "otherBranch"> {
    const view = this.views.get(comparedIn ?? "");
    if (!written || !view || fitsMasked(view.head.branch, written)) return {};
    const { repository } = view;
    const branches = remembered(this.branches, repository.commonDir, () => [...localBranches(repository)]);
    const exists = branches.some((name) => fitsMasked(name, written));
    return { otherBranch: { written, checkedOut: view.head.branch, exists } };
  }

  private async verifyBaseline(file: RecordedFile, baseline: Baseline): Promise<Divergence> {
    const { checkout, isGone } = this.placeFor(file, baseline);
    const reasons: Reason[] = isGone ? ["worktree-gone"] : [];
    if (isGone && checkout === undefined) return { comparedIn: null, reasons, files: [] };
    // Without a repository, a legacy block's paths start above `handoffs/history`, and a stamp's are absolute.
    const root = checkout?.root ?? resolve(file.path, "../../..");
    const drift =
      checkout && baseline.hadRepository ? await this.workDrift(file, baseline, checkout) : new Map();
    if (drift === undefined || (!checkout && baseline.commit !== null)) reasons.push("commit-gone");
    const written =
      file.record.form === "stamp" ? Date.parse(file.record.stamp.time) : statSync(file.path).mtimeMs;
    const disk = remembered(this.disks, root, () => new DiskView(root));
    const { files, unlistedChanged } = compare(baseline, disk, drift ?? new Map(), written);
    if (unlistedChanged) reasons.push("unlisted-files");
    return { comparedIn: checkout?.root ?? null, reasons, files };
  }

  /** The stamped worktree. But a tracked handoff travels, and in another clone it speaks of that clone. */
  private placeFor(
    { path, record }: RecordedFile,
    { worktree }: Baseline,
  ): { checkout?: Repository; isGone: boolean } {
    const holder = this.checkoutAt(dirname(path));
    if (worktree === null) return { checkout: record.form === "legacy" ? holder : undefined, isGone: false };
    // A stamp is data: git runs only where someone has made a checkout.
    const root = unmasked(worktree, () => (holder ? checkouts(holder) : []));
    const stamped = remembered(this.stamped, root, () =>
      isAbsolute(root) && statsOf(root) && isCheckout(root) ? this.checkoutAt(root) : undefined,
    );
    if (record.form === "legacy") return { checkout: stamped, isGone: !stamped };
    if (stamped && stamped.commonDir === holder?.commonDir) return { checkout: stamped, isGone: false };
    if (holder && this.isTracked(holder, path)) return { checkout: holder, isGone: false };
    if (stamped) return { checkout: stamped, isGone: false };
    const here = this.checkoutAt(process.cwd());
    return { checkout: holder && here?.commonDir === holder.commonDir ? here : holder, isGone: true };
  }

  private async workDrift(
    file: RecordedFile,
    baseline: Baseline,
    checkout: Repository,
  ): Promise<Differences | undefined> {
    const drift = this.viewOf(checkout).driftFrom(baseline.commit);
    if (!drift?.size) return drift;
    const isWork = await this.workTestOf(checkout, dirname(file.path));
    const own = pathWithin(checkout.root, realPath(file.path));
    // The tool that writes legacy blocks keeps further indexes in `handoffs/`, and records nothing there.
    const isUnrecorded = (path: string): boolean =>
      baseline.form === "legacy" && path.startsWith("handoffs/");
    return new Map([...drift].filter(([path]) => path !== own && isWork(path) && !isUnrecorded(path)));
  }

  private workTestOf(checkout: Repository, folder: string): Promise<(path: string) => boolean> {
    return remembered(this.workTests, `${checkout.root}\0${folder}`, async () => {
      const isWork = workFileTest(checkout.root, await loadSettings(checkout), folder);
      const answers = new Map<string, boolean>();
      return (path: string) => remembered(answers, path, () => isWork(path));
    });
  }

  private viewOf(checkout: Repository): CheckoutView {
    return remembered(this.views, checkout.root, () => new CheckoutView(checkout));
  }

  private isTracked({ root }: Repository, path: string): boolean {
    return remembered(this.tracked, root, () => trackedMarkdown(root)).has(path.normalize());
  }

  private checkoutAt(folder: string): Repository | undefined {
    const { known } = this;
    const repository = remembered(this.repositories, folder, () =>
      known && checkoutAbove(folder) === known.root && pathWithin(known.commonDir, folder) === undefined
        ? known
        : reachableRepository(folder),
    );
    return repository?.hasWorktree ? repository : undefined;
  }
}
