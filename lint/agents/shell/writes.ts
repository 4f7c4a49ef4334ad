import { basename, join } from "node:path";
import type { ShellLanguage } from "../hook-event.ts";
import { splitArguments } from "./arguments.ts";
import { Script } from "./script.ts";
import { resolveFrom, type Value } from "./words.ts";
import type { Call } from "./wrappers.ts";

/** The files that a shell line may have written, as far as it spells them out. */
export function filesWrittenBy(command: string, cwd: string, language?: ShellLanguage): string[] {
  const { calls, outputs } = new Script(command, cwd, language);
  const targets = calls.flatMap((call) => targetsOf(call).flatMap((path) => resolveFrom(call.folders, path)));
  return [...outputs, ...targets].filter(({ isWhole }) => isWhole).map(({ text }) => text);
}

function targetsOf({ name, args }: Call): Value[] {
  const { options, operands } = splitArguments(args);
  if (name === "tee") return operands;
  if (name === "sed" || name === "perl")
    return options.some((option) => /^-\w*i|^--in-place/.test(option)) ? operands : [];
  const last = operands.at(-1);
  if ((name !== "cp" && name !== "mv") || !last?.isWhole) return [];
  const inFolder = operands
    .slice(0, -1)
    .map((each) => ({ ...each, text: join(last.text, basename(each.text)) }));
  return [last, ...inFolder];
}
