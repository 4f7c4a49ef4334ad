import { fstatSync, readSync } from "node:fs";
import { answerPayload } from "../agents/exchange.ts";
import { ADAPTERS, type Harness } from "../agents/harness.ts";
import { parsePayload, sessionOf } from "../agents/payload.ts";
import { describeError, errorCode, Failure } from "../system/failure.ts";
import { fieldsOf, parseJson, textOf } from "../system/json.ts";
import { decodeText } from "../system/text.ts";
import { warn, write } from "./output.ts";

/** Always exits 0. To a harness, exit 2 means "block", and no failure of ours may trap an agent. */
export async function runAgentHook(harness: Harness, args: readonly string[]): Promise<void> {
  try {
    const input = await readInput();
    if (args[0] === "--context-threshold") return await runStatusLine(harness, input, args.slice(1));
    const { reply, log } = await answerPayload(harness, parsePayload(input), {
      checkpoints: args.includes("--checkpoints"),
      checkHooks: async (repository) => (await import("../setup/mend.ts")).hookWarnings(repository),
    });
    for (const line of log) warn(`warning: ${line}`);
    if (reply) write(`${reply}\n`);
  } catch (error) {
    warn(`warning: ${describeError(error)}`);
  }
}

async function runStatusLine(
  harness: Harness,
  input: string,
  [threshold = "", flag]: readonly string[],
): Promise<void> {
  const payload = fieldsOf(parseJson(input));
  const session = sessionOf(harness, ADAPTERS[harness], payload);
  if (flag === "--status-line") {
    const project = textOf(fieldsOf(payload.workspace).project_dir) ?? session.project;
    write(
      (await import("../agents/status-line.ts")).runInheritedStatusLine(
        project ?? session.cwd,
        session.cwd,
        input,
      ),
    );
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
