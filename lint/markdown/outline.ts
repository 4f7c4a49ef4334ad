import type { Contract } from "../../rules/contract.ts";
import { outlineOf } from "../../rules/linted-file.ts";
import type { Outline } from "../../rules/outline/outline.ts";
import { checkNesting, MAX_HANDOFF_BYTES, tooLargeToLint } from "./limits.ts";
import { loadParser } from "./parser.ts";

/** `name` is how a failure calls the text, should it be over a limit. */
export async function readOutline(text: string, name = "the handoff", contract?: Contract): Promise<Outline> {
  if (text.length > MAX_HANDOFF_BYTES) throw tooLargeToLint(name);
  const parse = await loadParser();
  // The native parser's buffers are freed only between turns of the event loop.
  await new Promise(setImmediate);
  return outlineOf(
    text,
    (markdown) => {
      checkNesting(name, markdown);
      return parse(markdown, name);
    },
    undefined,
    contract,
  );
}
