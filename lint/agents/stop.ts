import { existsSync } from "node:fs";
import { describeError } from "../system/failure.ts";
import { sha256 } from "../system/hash.ts";
import { expandHome } from "../system/paths.ts";
import { claimsIn, type SaveClaim, savedLines } from "./claims.ts";
import type { Answer, Session, Stop, Transcript } from "./hook-event.ts";
import { markOnce } from "./session-state.ts";
import { awaitTranscript, readTurn, type Turn } from "./transcript.ts";
import { copyHandoffs, loadWorkspaceLeniently, repositoryOf } from "./workspaces.ts";

/** A claim stands near one end of a message. */
const READ_CHARACTERS = 50_000;

/** Takes safety copies, and holds the agent to what it says it saved. */
export async function checkStop(stop: Stop, session: Session): Promise<Answer> {
  const warnings: string[] = [];
  const remarks: string[] = [];
  const repository = repositoryOf(session);
  const workspace = repository && (await loadWorkspaceLeniently(repository, warnings));
  if (workspace) warnings.push(...copyHandoffs(workspace));

  const turn = stop.transcript && (await tryToRead(stop.transcript, remarks));
  const message = stop.message ?? turn?.lastMessage ?? "";
  const saved = [...(turn?.saved ?? []), ...savedLines(stop.output)];
  const claims = [
    ...claimsIn(abridged(message), (path) => existsSync(expandHome(path))),
    ...saved.map((path): SaveClaim => ({ namesHandoff: false, target: path, paths: [path] })),
  ].filter(({ namesHandoff, paths }) => namesHandoff || paths.length > 0);
  if (claims.length === 0) return { warnings, remarks };

  const { faultsIn } = await import("./proof.ts");
  const faults = await faultsIn(claims, { cwd: session.cwd, workspace, since: turn?.started });
  if (faults.length === 0) return { warnings, remarks };
  // Where the harness does not say whether the agent was sent back, our own record does.
  const isFirst = (): boolean =>
    repository !== undefined &&
    markOnce(repository, session, `${sha256(faults[0] ?? "").slice(0, 12)}.sent-back`);
  if (stop.wasSentBack ?? !isFirst()) {
    return {
      warnings: [...warnings, "the agent stopped, and its handoff is not in order.", ...faults],
      remarks,
    };
  }
  const advice = "Put that right before you stop. If you saved no handoff, say so.";
  return { objection: [...faults, advice], warnings, remarks };
}

async function tryToRead({ path, readLine, due }: Transcript, remarks: string[]): Promise<Turn | undefined> {
  try {
    if (due !== undefined) await awaitTranscript(path, due);
    return readTurn(path, readLine);
  } catch (error) {
    remarks.push(`${describeError(error)}. Only the last message was checked.`);
    return undefined;
  }
}

function abridged(message: string): string {
  if (message.length <= 2 * READ_CHARACTERS) return message;
  return `${message.slice(0, READ_CHARACTERS)}\n${message.slice(-READ_CHARACTERS)}`;
}
