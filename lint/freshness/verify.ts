import { statSync } from "node:fs";
import { dirname, isAbsolute, resolve } from "node:path";
import { fitsMasked, unmasked } from "../../rules/secrets/mask.ts";
import { loadSettings } from "../config/load.ts";
import { localBranches } from "../git/branches.ts";
import type { Differences } from "../git/differences.ts";
import { gitDirOf } from "../git/primary.ts";
import { findRepository, type Repository } from "../git/repository.ts";
import { isTracked } from "../git/tracking.ts";
import { checkouts } from "../git/worktrees.ts";
import { Failure } from "../system/failure.ts";
import { pathWithin, realPath } from "../system/paths.ts";
import { statsOf } from "../system/stats.ts";
import type { Baseline } from "./baseline.ts";
import { CheckoutView } from "./checkout-view.ts";
import { compare } from "./compare.ts";
import type { Freshness, Reason } from "./freshness.ts";
import { type HandoffFile, loadHandoff } from "./handoff-file.ts";
import { workFileTest } from "./work-files.ts";

/** Compares a handoff's stamp with the files as they are now. Throws if the file or its stamp cannot be read. */
export async function verifyHandoff(path: string): Promise<Freshness> {
  return new Verifier().verify(loadHandoff(path));
}

type Divergence = Pick<Freshness, "comparedIn" | "reasons" | "files">;

/** Verifies any number of handoffs with one look at each checkout. */
export class Verifier {
  private readonly repositories = new Map<string, Repository | undefined>();
  private readonly views = new Map<string, CheckoutView>();

  async verify(file: HandoffFile): Promise<Freshness> {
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
    const exists = [...localBranches(view.repository)].some((name) => fitsMasked(name, written));
    return { otherBranch: { written, checkedOut: view.head.branch, exists } };
  }

  private async verifyBaseline(file: HandoffFile, baseline: Baseline): Promise<Divergence> {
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
    const { files, unlistedChanged } = compare(baseline, root, drift ?? new Map(), written);
    if (unlistedChanged) reasons.push("unlisted-files");
    return { comparedIn: checkout?.root ?? null, reasons, files };
  }

  /** The stamped worktree. But a tracked handoff travels, and in another clone it speaks of that clone. */
  private placeFor(
    { path, record }: HandoffFile,
    { worktree }: Baseline,
  ): { checkout?: Repository; isGone: boolean } {
    const holder = this.checkoutAt(dirname(path));
    if (worktree === null) return { checkout: record.form === "legacy" ? holder : undefined, isGone: false };
    // A stamp is data: git runs only where someone has made a checkout.
    const root = unmasked(worktree, () => (holder ? checkouts(holder) : []));
    const stamped = isAbsolute(root) && statsOf(root) && gitDirOf(root) ? this.checkoutAt(root) : undefined;
    if (record.form === "legacy") return { checkout: stamped, isGone: !stamped };
    if (stamped && stamped.commonDir === holder?.commonDir) return { checkout: stamped, isGone: false };
    if (holder && isTracked(holder.root, path)) return { checkout: holder, isGone: false };
    if (stamped) return { checkout: stamped, isGone: false };
    const here = this.checkoutAt(process.cwd());
    return { checkout: holder && here?.commonDir === holder.commonDir ? here : holder, isGone: true };
  }

  private async workDrift(
    file: HandoffFile,
    baseline: Baseline,
    checkout: Repository,
  ): Promise<Differences | undefined> {
    const view = this.views.get(checkout.root) ?? new CheckoutView(checkout);
    this.views.set(checkout.root, view);
    const drift = view.driftFrom(baseline.commit);
    const isWork = workFileTest(checkout.root, await loadSettings(checkout), dirname(file.path));
    const own = pathWithin(checkout.root, realPath(file.path));
    // The tool that writes legacy blocks keeps further indexes in `handoffs/`, and records nothing there.
    const isUnrecorded = (path: string): boolean =>
      baseline.form === "legacy" && path.startsWith("handoffs/");
    return (
      drift && new Map([...drift].filter(([path]) => path !== own && isWork(path) && !isUnrecorded(path)))
    );
  }

  private checkoutAt(folder: string): Repository | undefined {
    if (!this.repositories.has(folder)) this.repositories.set(folder, findRepository(folder));
    const repository = this.repositories.get(folder);
    return repository?.hasWorktree ? repository : undefined;
  }
}
