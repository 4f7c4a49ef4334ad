// The package's main export. All of it is public, and must keep working in every later release.

import { dirname, resolve } from "node:path";
import type { Profile } from "../rules/profiles.ts";
import { lintHandoff } from "./engine/lint.ts";
import type { Freshness } from "./freshness/freshness.ts";
import { verifyHandoff } from "./freshness/verify.ts";
import { workspaceAround } from "./handoffs/workspace.ts";
import { readHandoffFile } from "./markdown/input.ts";
import type { Finding } from "./report/finding.ts";
import { auditWorktrees } from "./worktree/audit.ts";
import type { AuditOptions, AuditReport } from "./worktree/report.ts";

export { default } from "../rules/preset.ts";
export { type ScanOptions, type SecretHit, scanText as scan } from "../rules/secrets/scan.ts";
export type { AuditOptions, AuditReport, Finding, Freshness, Profile };

export interface LintOptions {
  /** Linted in place of the file's own content, so the file need not exist. */
  readonly content?: string | Uint8Array;
  /** By default that of the file's location, else the one that its name or headings suggest. */
  readonly profile?: Profile;
}

/** The findings of one handoff, under the settings of the repository that it lies in. */
export async function lint(file: string, { content, profile }: LintOptions = {}): Promise<Finding[]> {
  const path = resolve(file);
  const bytes = typeof content === "string" ? Buffer.from(content) : (content ?? readHandoffFile(path));
  return lintHandoff({ path, bytes, profile, workspace: await workspaceAround(dirname(path)) });
}

// These two are wrapped, so that their declarations need neither Node's types nor the modules' inner ones.

/** Says what removing worktrees would destroy, and on request rescues their state. */
export function audit(options?: AuditOptions): Promise<AuditReport> {
  return auditWorktrees(options);
}

/** Compares a handoff's stamp with the files as they are now. */
export function verify(file: string): Promise<Freshness> {
  return verifyHandoff(file);
}
