import { createRequire } from "node:module";
import type { Document } from "yaml";

/** Left out of the bundle, which every hook reads. */
export function yaml(): typeof import("yaml") {
  return createRequire(import.meta.url)("yaml");
}

/** The last document, since GitLab allows a header before it. Undefined if the text is not valid YAML. */
export function parseYaml(text: string): Document | undefined {
  const documents = yaml().parseAllDocuments(text, { uniqueKeys: false, logLevel: "silent" });
  if (documents.some(({ errors }) => errors.length > 0)) return undefined;
  return documents.at(-1) ?? new (yaml().Document)();
}

/** Null for an empty document, and undefined for text that is not valid YAML. */
export function yamlValue(text: string): unknown {
  try {
    return parseYaml(text)?.toJS({ maxAliasCount: -1 });
  } catch {
    // An alias with no anchor is found only now.
    return undefined;
  }
}

/** A list item whose text may span lines. */
export function listItem(text: string): string {
  return `- ${text.replaceAll("\n", "\n  ")}`;
}

/** Shell commands as a block scalar, in which no character needs an escape. */
export function script(lines: readonly string[]): string {
  return ["|", ...lines].join("\n  ");
}
