import { existsSync } from "node:fs";
import { counted } from "../system/quote.ts";
import type { Freshness, Reason } from "./freshness.ts";

/** The verdict, then one indented line for each difference. Files past `mostFiles` are only counted. */
export function describeFreshness(freshness: Freshness, mostFiles = Number.POSITIVE_INFINITY): string[] {
  const { status, time, worktree, commit, comparedIn, otherBranch, reasons, files } = freshness;
  if (status === "unstamped") return ["no stamp: nothing shows whether this handoff is still true"];
  const since = `since the handoff was written${time ? ` (${time})` : ""}`;
  const explained: Record<Reason, string> = {
    "body-edited": "the handoff's body was edited after it was stamped",
    "worktree-gone": worktree ? `its worktree is gone: ${worktree}` : "a repository that it names is gone",
    "commit-gone": `its commit ${commit?.slice(0, 12) ?? ""} no longer exists`,
    "unlisted-files": "it had too many dirty files to name, and they cannot be shown to be the same",
  };
  const lines = reasons.map((reason) => explained[reason]);
  if (worktree && comparedIn && comparedIn !== worktree) {
    const fate = existsSync(worktree) ? "is another clone" : "is gone";
    if (!reasons.includes("worktree-gone")) lines.push(`its worktree ${fate}: ${worktree}`);
    lines.push(`compared in ${comparedIn} instead`);
  }
  if (otherBranch) {
    const { written, checkedOut, exists } = otherBranch;
    const now = checkedOut === null ? "HEAD is detached" : `${checkedOut} is checked out`;
    lines.push(`it was written on the branch ${written}${exists ? "" : ", which is not here"}, and ${now}`);
  }
  for (const { change, path, cited } of files.slice(0, mostFiles)) {
    lines.push(`${change.padEnd("changed".length)}  ${path}${cited ? "  (cited)" : ""}`);
  }
  if (files.length > mostFiles) lines.push(`and ${counted(files.length - mostFiles, "more file")}`);
  const place = comparedIn ? ` in ${comparedIn}` : "";
  const verdict = status === "fresh" ? `fresh: no difference${place} ${since}` : `diverged${place} ${since}:`;
  return [verdict, ...lines.map((line) => `  ${line}`)];
}

/** A few words, for a list. */
export function summarizeFreshness({ status, reasons, files }: Freshness): string {
  if (status !== "diverged") return status === "fresh" ? "fresh" : "no stamp";
  const causes = reasons.map((reason) => reason.replace("-", " "));
  return `diverged (${[...(files.length > 0 ? [counted(files.length, "file")] : []), ...causes].join(", ")})`;
}
