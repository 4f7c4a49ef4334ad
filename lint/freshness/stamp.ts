import { resolve } from "node:path";
import { maskTokens, scanText } from "../../rules/secrets/scan.ts";
import { hashBody, hashWords } from "../../rules/stamp.ts";
import type { Stamp } from "../../rules/stamp-schema.ts";
import type { Settings } from "../config/settings.ts";
import type { Repository } from "../git/repository.ts";
import { sha256 } from "../system/hash.ts";
import { expandHome, pathWithin, realPath } from "../system/paths.ts";
import { statsOf } from "../system/stats.ts";
import type { RepositoryState } from "./baseline.ts";
import { CheckoutView } from "./checkout-view.ts";
import { fingerprint, jointFingerprint } from "./fingerprint.ts";
import { workFileTest } from "./work-files.ts";

/** The successor reads the stamp along with the handoff, so a forgotten ignore line must not fill its window. */
const MOST_FILES = 200;

interface StateRequest {
  /** Undefined outside a repository, where only cited files are recorded. */
  readonly repository: Repository | undefined;
  /** A look at it that the caller has already taken. */
  readonly view?: CheckoutView | undefined;
  readonly settings: Settings;
  /** Paths as the handoff writes them. Those that lead to no file are left out. */
  readonly cited?: readonly string[];
  /** Git may track the handoff, so its stamp names no home folder. */
  readonly travels?: boolean;
  /** It is written for other clones, which have no file that lies outside the worktree. */
  readonly staysInside?: boolean;
  /** The folder that the handoff goes to. */
  readonly folder?: string;
  /** The body as it came in. A dirty file with those bytes is the author's draft. */
  readonly source?: Uint8Array;
}

type Authorship = Pick<Stamp, "session" | "predecessor" | "harness">;

/** What the checks at the moment of writing found. */
export type Testimony = Pick<Stamp, "unpushed" | "discrepancies" | "receipts">;

/** With an empty body and no cited files, this is a checkpoint of the repository alone. */
export function makeStamp(
  body: string,
  authorship: Authorship,
  state: RepositoryState & Testimony,
  now = new Date(),
): Stamp {
  const { files, ...place } = state;
  const time = now.toISOString().replace(/\.\d+Z$/, "Z");
  return { version: 1, time, ...authorship, ...place, body: hashBody(body), words: hashWords(body), files };
}

export function captureState(request: StateRequest): RepositoryState {
  const view =
    request.view ?? (request.repository?.hasWorktree ? new CheckoutView(request.repository) : undefined);
  const worktree = view?.repository.root;
  const root = worktree ?? process.cwd();
  const isWork = workFileTest(root, request.settings, request.folder);
  const changed = (view?.dirtyPaths() ?? []).filter(isWork);
  const draft = changed.find((path) => request.source && holds(resolve(root, path), request.source));
  const dirty = new Set(changed.filter((path) => path !== draft));
  const cited = new Set(citedFiles(request, worktree).filter((path) => path !== draft && isWork(path)));
  const mayBeNamed = (path: string): boolean =>
    scanText(JSON.stringify({ path }), request.settings.secrets).length === 0;
  const masked = (name: string | null | undefined): string | null =>
    name ? maskTokens(name, request.settings.secrets.patterns) : null;
  const listed = new Set([...cited].slice(0, MOST_FILES).filter(mayBeNamed));
  const uncited = [...dirty].filter((path) => !listed.has(path));
  for (const path of uncited.slice(0, MOST_FILES).filter(mayBeNamed)) listed.add(path);
  const unlisted = uncited.filter((path) => !listed.has(path));
  return {
    worktree: masked(worktree && request.travels ? fromHome(worktree) : worktree),
    branch: masked(view?.head.branch),
    commit: view?.head.commit ?? null,
    draft,
    unlisted:
      unlisted.length > 0 ? { count: unlisted.length, sha256: jointFingerprint(root, unlisted) } : undefined,
    files: [...listed].map((path) => ({
      path,
      sha256: fingerprint(resolve(root, expandHome(path))),
      cited: cited.has(path),
      dirty: dirty.has(path),
    })),
  };
}

/** From the worktree's top, or absolute for a file outside it. A relative path may start at the top or here. */
function citedFiles(
  { cited = [], travels, staysInside }: StateRequest,
  worktree: string | undefined,
): string[] {
  const starts = [worktree ?? process.cwd(), process.cwd()];
  return [...new Set(cited)].flatMap((written) => {
    const candidates = starts.map((start) => resolve(start, expandHome(written)));
    const file = candidates.find((path) => statsOf(path)?.isFile());
    if (file === undefined) return [];
    const inner = worktree && (pathWithin(worktree, file) ?? pathWithin(worktree, realPath(file)));
    return inner ? [inner] : staysInside && worktree ? [] : [travels ? fromHome(file) : file];
  });
}

function fromHome(path: string): string {
  const inner = pathWithin(realPath(expandHome("~")), path);
  return inner === undefined ? path : `~/${inner}`;
}

/** Whether a file has these bytes. */
export function holds(path: string, bytes: Uint8Array): boolean {
  return statsOf(path)?.size === bytes.length && fingerprint(path) === sha256(bytes);
}
