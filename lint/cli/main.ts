import { showNoticesWith } from "../system/notice.ts";
import { reportFailure, warn } from "./output.ts";
import { runHook } from "./run-hook.ts";

async function main(args: readonly string[]): Promise<void> {
  // Hooks run all day, so they do not wait for the argument parser to load.
  const [command, name = "", ...rest] = args;
  if (command === "hook" && !rest.includes("--help") && (await runHook(name, rest))) return;
  await (await import("./program.ts")).runProgram(args);
}

showNoticesWith(warn);
main(process.argv.slice(2)).catch((error: unknown) => reportFailure(error, 2));
