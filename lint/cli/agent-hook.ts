import { fstatSync, readSync } from "node:fs";
import type { Answer, Moment } from "../agents/moment.ts";
import { momentOf, parsePayload, sessionOf } from "../agents/payload.ts";
import { replyTo } from "../agents/reply.ts";
import { respond } from "../agents/respond.ts";
import type { Harness } from "../lifecycle/harness.ts";
import { describeError, errorCode, Failure } from "../system/failure.ts";
import { type Fields, fieldsOf, parseJson, textOf } from "../system/json.ts";
import { decodeText } from "../system/text.ts";
import { warn, write } from "./output.ts";

/** Always exits 0. To a harness, exit 2 means "block", and no failure of ours may trap an agent. */
export async function runAgentHook(harness: Harness, args: readonly string[]): Promise<void> {
  try {
    const input = await readInput();
    if (args[0] === "--context-threshold") return await runStatusLine(harness, input, args.slice(1));
    const payload = parsePayload(input);
    const moment = momentOf(harness, payload);
    if (moment) await answer(harness, payload, moment, args.includes("--checkpoints"));
  } catch (error) {
    warn(`warning: ${describeError(error)}`);
  }
}

async function answer(
  harness: Harness,
  payload: Fields,
  moment: Moment,
  checkpoints: boolean,
): Promise<void> {
  const answered = await respond(moment, sessionOf(harness, payload), checkpoints).catch(
    (error: unknown): Answer => ({ warnings: [`nothing was checked: ${describeError(error)}`] }),
  );
  for (const line of [...(answered.warnings ?? []), ...(answered.remarks ?? [])]) warn(`warning: ${line}`);
  const reply = replyTo(payload.hook_event_name, answered);
  if (reply) write(`${JSON.stringify(reply)}\n`);
}

async function runStatusLine(
  harness: Harness,
  input: string,
  [threshold = "", flag]: readonly string[],
): Promise<void> {
  const payload = fieldsOf(parseJson(input));
  const session = sessionOf(harness, payload);
  if (flag === "--status-line") {
    const project = textOf(fieldsOf(payload.workspace).project_dir) ?? process.env.CLAUDE_PROJECT_DIR;
    write((await import("../agents/status-line.ts")).runInheritedStatusLine(project ?? session.cwd, input));
  }
  const { parseThreshold, watchContext } = await import("../agents/threshold.ts");
  watchContext(payload, session, parseThreshold(threshold));
}

async function readInput(): Promise<string> {
  const pieces: Buffer[] = [];
  if (fstatSync(0).isCharacterDevice())
    throw new Failure("an agent hook expects its harness's JSON on stdin");
  // Streams take milliseconds to load, so they are used only where a plain read would have to wait.
  try {
    for (let count = 1; count > 0; ) {
      const piece = Buffer.allocUnsafe(1 << 16);
      count = readSync(0, piece);
      pieces.push(piece.subarray(0, count));
    }
  } catch (error) {
    if (errorCode(error) === "EAGAIN") for await (const piece of process.stdin) pieces.push(piece);
    else if (errorCode(error) !== "EOF") throw error;
  }
  return decodeText(Buffer.concat(pieces))?.text ?? "";
}
