import { createHash } from "node:crypto";
import { unquotedLines } from "../../rules/stamp.ts";
import { statsOf } from "../system/stats.ts";
import type { Baseline } from "./baseline.ts";
import { fingerprint, hashStretches } from "./fingerprint.ts";

// The state block that an earlier tool appends to `evidence` handoffs. It is read, and never written.
const OPENING = "<!-- handoff-estado:inicio -->";
const CLOSING = "<!-- handoff-estado:fim -->";
const OTHER_REPOSITORY = /^### Repo do trabalho: (.+)$/m;
const COMMIT_LINE =
  /^[-*] commit: (?<commit>[0-9a-f]{7,64}|sem commit|sem git)(?: \S+ branch: (?<branch>\S+))?/m;
const FILE_LINE =
  /^[-*] `(?<path>[^`\n]+)` \S+ sha256:(?<hash>[0-9a-f]{12,64}|apagado|ilegivel) \S+ (?<kind>sujo|citado)/gm;
const LIST_WAS_CUT = /^[-*] arquivos sujos.{0,40}\(lista cortada\)/m;
const MEBIBYTE = 1 << 20;

/** What the block says of the repository that holds the handoff, then of each other one that it names. */
export function readLegacyBlock(text: string): Baseline[] | "damaged" | undefined {
  const start = unquotedLines(text, OPENING).at(-1);
  if (start === undefined) return undefined;
  const end = text.indexOf(CLOSING, start);
  const block = text.slice(start, end).replace(/\r\n?/g, "\n").replaceAll("\u00a0", " ");
  const [own = "", ...others] = block.split(OTHER_REPOSITORY);
  if (end === -1 || !COMMIT_LINE.test(own)) return "damaged";
  const baselines = [readPart(own, null)];
  for (let at = 0; at < others.length; at += 2)
    baselines.push(readPart(others[at + 1] ?? "", others[at]?.trim() ?? null));
  return baselines;
}

export function withoutLegacyBlocks(text: string): string {
  let kept = "";
  let done = 0;
  for (const start of unquotedLines(text, OPENING)) {
    if (start < done) continue;
    const end = text.indexOf(CLOSING, start);
    if (end === -1) break;
    kept += text.slice(done, start);
    done = end + CLOSING.length;
  }
  return kept + text.slice(done);
}

/** Past 100 MiB that tool hashes only a file's size, its first mebibyte and its last. */
export function legacyFingerprint(path: string): string | null {
  const size = statsOf(path)?.size ?? 0;
  if (size <= 100 * MEBIBYTE) return statsOf(path)?.isFile() ? fingerprint(path) : null;
  return hashStretches(createHash("sha256").update(String(size)), path, [
    [0, MEBIBYTE],
    [size - MEBIBYTE, MEBIBYTE],
  ]);
}

function readPart(part: string, worktree: string | null): Baseline {
  const { commit = "sem git", branch } = COMMIT_LINE.exec(part)?.groups ?? {};
  return {
    form: "legacy",
    worktree,
    branch: branch === undefined || branch === "HEAD" ? null : branch,
    commit: commit.startsWith("sem ") ? null : commit,
    hadRepository: commit !== "sem git",
    isCut: LIST_WAS_CUT.test(part),
    files: [...part.matchAll(FILE_LINE)].map(({ groups: { path = "", hash = "", kind } = {} }) => ({
      path,
      sha256: hash === "apagado" ? null : hash,
      cited: kind === "citado",
      dirty: kind === "sujo",
    })),
  };
}
