import { closeSync, fstatSync, openSync, readFileSync, readSync } from "node:fs";
import { dirname } from "node:path";
import { compilePatterns } from "../config/patterns.ts";
import type { Settings } from "../config/settings.ts";
import { checkoutOf } from "../git/worktrees.ts";
import { classify } from "../handoffs/classify.ts";
import type { Workspace } from "../handoffs/workspace.ts";
import type { Finding, Outcome } from "../report/finding.ts";
import { causeOf, Failure } from "../system/failure.ts";
import { pathWithin, realPath } from "../system/paths.ts";
import { decodeText, isBinary, SNIFF_BYTES } from "../system/text.ts";
import { filesAt, type Visit } from "./scan-walk.ts";
import {
  findSecrets,
  MAX_SCAN_BYTES,
  SecretQuota,
  secretFinding,
  type TextSource,
  tooLargeToScan,
} from "./secrets.ts";

export interface ScanTarget {
  /** An absolute path to a file or folder, or `STDIN`. */
  readonly path: string;
  readonly workspace: Workspace;
  /** The folder from which `secrets.ignorePaths` is read. */
  readonly root: string;
}

interface FileScan {
  readonly outcome: Outcome;
  /** What could not be read. The rest was scanned, but the outcome is not "clean" while this holds any. */
  readonly failures: readonly Failure[];
}

export const STDIN = "<stdin>";
/** From this size on, a look at the start saves reading a binary file whole. */
const SNIFF_FIRST_BYTES = 256 * 1024;

/** Scans files one at a time, so that memory holds one file and the findings. */
export async function scanFiles(
  targets: readonly ScanTarget[],
  onProgress?: (files: number) => void,
): Promise<FileScan> {
  const findings: Finding[] = [];
  const failures: Failure[] = [];
  const quota = new SecretQuota();
  let files = 0;
  let skipped = 0;
  // One named path may lie inside another, and a missing one fails before any work is done.
  const named = new Set(targets.map(({ path }) => path));
  const walks = targets.map((target) => ({ target, visits: visitsOf(target.path, named) }));
  for (const { target, visits } of walks) {
    const isExempt = exemptionsOf(target.workspace.settings, target.root);
    for (const { path, failure } of visits) {
      if (quota.isSpent) break;
      if (path !== STDIN && isExempt(path)) continue;
      const content = failure ?? readForScan(path);
      if (content instanceof Failure) failures.push(content);
      else if (content === undefined) skipped++;
      else {
        findings.push(...quota.take(secretsIn(content, path, target), (finding) => finding));
        files++;
        onProgress?.(files);
      }
    }
  }
  return { outcome: { findings, files, skipped }, failures };
}

function* secretsIn(text: string, file: string, target: ScanTarget): Generator<Finding> {
  const { workspace } = target;
  const path = file === STDIN ? undefined : pathInProject(file, target);
  let origin: TextSource | undefined;
  for (const hit of findSecrets(text, path, workspace.settings)) {
    origin ??= { file, path, isHandoff: path !== undefined && classify(workspace, file) !== undefined };
    yield secretFinding(hit, origin, workspace.settings);
  }
}

/** The folders above a project say nothing about its files, even if one is called `tests`. */
function pathInProject(file: string, { workspace, root }: ScanTarget): string {
  const top = workspace.repository && (checkoutOf(workspace.checkouts, file) ?? root);
  return pathWithin(top ?? process.cwd(), file) ?? pathWithin(dirname(root), file) ?? file;
}

function visitsOf(path: string, named: ReadonlySet<string>): Iterable<Visit> {
  return path === STDIN ? [{ path }] : filesAt(path, named);
}

function exemptionsOf({ secrets }: Settings, root: string): (path: string) => boolean {
  if (secrets.ignorePaths.length === 0) return () => false;
  const matches = compilePatterns(secrets.ignorePaths);
  return (path) => {
    const inner = pathWithin(root, path) ?? pathWithin(root, realPath(path));
    return inner !== undefined && matches(inner);
  };
}

/** The text of a file, undefined for a binary one, or why it cannot be scanned. */
function readForScan(path: string): string | undefined | Failure {
  let descriptor: number | undefined;
  try {
    descriptor = path === STDIN ? 0 : openSync(path, "r");
    const { size } = fstatSync(descriptor);
    if (size > SNIFF_FIRST_BYTES && startsBinary(descriptor)) return undefined;
    if (size > MAX_SCAN_BYTES) return tooLargeToScan(path);
    return decodeText(readFileSync(descriptor))?.text;
  } catch (error) {
    return new Failure(`cannot read ${path}: ${causeOf(error)}`);
  } finally {
    if (descriptor) closeSync(descriptor);
  }
}

function startsBinary(descriptor: number): boolean {
  const start = Buffer.alloc(SNIFF_BYTES);
  return isBinary(start.subarray(0, readSync(descriptor, start, 0, SNIFF_BYTES, 0)));
}
