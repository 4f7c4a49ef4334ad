import type { FileChange, Freshness } from "./freshness.ts";
import type { StateRecord } from "./record.ts";

/** Rereading more files than this costs about as much as starting over. */
const A_FEW_FILES = 5;

export interface Advice {
  readonly action: "resume" | "reread" | "start-fresh" | "check";
  readonly text: string;
}

/** `freshness` is undefined when the stamp could not be read. */
export function advise(freshness: Freshness | undefined, record?: StateRecord): Advice {
  if (freshness === undefined || freshness.status === "unstamped") {
    return {
      action: "check",
      text: "Take it as a lead: check each claim against the files before you act on it.",
    };
  }
  const advice = weighChanges(freshness, record);
  const wasWrong =
    record?.form === "stamp" && record.stamp.discrepancies?.some(({ kind }) => kind === "wrong");
  if (!wasWrong) return advice;
  const doubt = "Part of it was false when it was written: check each claim before you act on it.";
  if (advice.action === "resume") return { action: "check", text: doubt };
  return { action: advice.action === "reread" ? "check" : advice.action, text: `${doubt} ${advice.text}` };
}

/** Among many changes, only those to the files that the handoff cites or was changing count. */
function weighChanges(
  { status, reasons, files, otherBranch }: Freshness,
  record: StateRecord | undefined,
): Advice {
  const baselines = record && "baselines" in record ? record.baselines : [];
  const recorded = new Set(baselines.flatMap((each) => each.files.map(({ path }) => path)));
  const isOwn = ({ path, cited }: FileChange): boolean => cited || recorded.has(path);
  if (otherBranch?.exists && files.length > 0) {
    const text = `Its work is on the branch ${otherBranch.written}. Unless that has been merged, switch to it and run resume again.`;
    return { action: "check", text };
  }
  if (status === "fresh") return { action: "resume", text: "Nothing changed: resume as is." };
  const weighed = files.length > A_FEW_FILES ? files.filter(isOwn) : files;
  if (weighed.length > A_FEW_FILES || reasons.some((reason) => reason !== "body-edited")) {
    const text =
      "Much has changed: start fresh. Keep the findings, decisions and next steps, and read the code anew.";
    return { action: "start-fresh", text };
  }
  if (files.length === 0)
    return { action: "reread", text: "Only the handoff changed: resume, and reread it." };
  const paths = weighed.map(({ path, change }) => (change === "gone" ? `${path} (gone)` : path)).join(", ");
  if (weighed === files)
    return { action: "reread", text: `A few files changed: resume, and reread ${paths}.` };
  const unrelated = "the handoff neither cites nor was changing";
  return weighed.length > 0
    ? {
        action: "reread",
        text: `${files.length} files changed: resume, and reread ${paths}. The rest are files that ${unrelated}.`,
      }
    : { action: "resume", text: `${files.length} files changed that ${unrelated}: resume.` };
}
