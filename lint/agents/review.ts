import { basename } from "node:path";
import { parseContractName } from "../../rules/names.ts";
import { lintHandoff } from "../engine/lint.ts";
import type { Workspace } from "../handoffs/workspace.ts";
import { afterEdit } from "../lifecycle/lint-now.ts";
import { readHandoffFile } from "../markdown/input.ts";
import { commandLine } from "../report/command-line.ts";
import type { Finding } from "../report/finding.ts";
import { describeError, Failure } from "../system/failure.ts";
import { counted } from "../system/quote.ts";

const SHOWN_ERRORS = 10;

/** What the author of a handoff has to mend, as lines for an agent. None when it passes. */
export async function review(path: string, workspace: Workspace): Promise<string[]> {
  const { repository } = workspace;
  let errors: Finding[];
  try {
    const bytes = readHandoffFile(path);
    const findings = await lintHandoff(afterEdit({ path, bytes, workspace, errorsOnly: true }));
    errors = findings.filter(({ severity }) => severity === "error");
  } catch (error) {
    if (error instanceof Failure) return [describeError(error)];
    throw error;
  }
  // That rule's remedy, a rescue, is for later readers. The author can still save the file properly.
  const listed = errors.filter(({ rule }) => rule !== "location");
  const session = parseContractName(basename(path))?.session ?? "NAME";
  const rest = listed.length - SHOWN_ERRORS;
  return [
    ...(listed.length > 0 ? [`${path} has ${counted(listed.length, "error")}. Mend the file:`] : []),
    ...listed.slice(0, SHOWN_ERRORS).map(({ line, message, rule }) => `- line ${line}: ${message} [${rule}]`),
    ...(rest > 0 ? [`- and ${rest} more: ${commandLine(repository, "lint", path)}`] : []),
    ...(listed.length < errors.length
      ? [
          `${path} lies in a linked worktree, and would be deleted with it. Save it with this command, then delete that copy:`,
          commandLine(repository, "write", path, "--session", session),
        ]
      : []),
  ];
}
