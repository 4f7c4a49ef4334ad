import { resolveFrom, type Value } from "./words.ts";
import type { Call } from "./wrappers.ts";

const GIT_VALUED_OPTIONS = /^(?:-C|-c|--git-dir|--work-tree|--namespace|--config-env)$/;

export function splitArguments(args: readonly Value[]): { options: string[]; operands: Value[] } {
  const end = args.findIndex(({ text }) => text === "--");
  const isOption = ({ text }: Value, at: number): boolean => text.startsWith("-") && (end < 0 || at <= end);
  return {
    options: args.filter(isOption).map(({ text }) => text),
    operands: args.filter((word, at) => !isOption(word, at)),
  };
}

/** A call of git from its subcommand on, in the folders that git's own options lead to. */
export function afterGitOptions(call: Call): Call {
  const args = [...call.args];
  let { folders } = call;
  while (args[0]?.text.startsWith("-")) {
    const { text, isWhole } = args.shift() ?? { text: "", isWhole: true };
    const value = GIT_VALUED_OPTIONS.test(text) ? args.shift() : { text: text.replace(/^.*?=/, ""), isWhole };
    if (value && /^(?:-C$|--work-tree)/.test(text)) folders = resolveFrom(folders, value);
  }
  return { ...call, args, folders };
}
