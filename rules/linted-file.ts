import type { Root } from "mdast";
import type { VFile } from "vfile";
import type { Contract } from "./contract.ts";
import type { Facts } from "./facts.ts";
import { buildOutline, type Outline } from "./outline/outline.ts";
import { prepareSource } from "./outline/source.ts";
import type { Profile } from "./profiles.ts";
import type { ScanOptions } from "./secrets/scan.ts";

/** The file being linted, and all that is known about it. */
export interface LintedFile {
  outline: Outline;
  profile: Profile;
  path: string | undefined;
  facts: Facts;
  secrets: ScanOptions;
}

declare module "vfile" {
  interface DataMap {
    /** What the command line knows of a file and remark-cli does not. The rules guess or do without what is absent. */
    handoff: Partial<Pick<LintedFile, "profile" | "facts" | "secrets">> & { contract?: Contract | undefined };
  }
}

declare module "mdast" {
  interface RootData {
    /** Kept on the tree, so that every rule shares one outline and nothing outlives the file. */
    handoffOutline?: () => Outline;
  }
}

type Parse = (markdown: string) => Root;

/** The outline of a file, from its tree. */
export function outlineOfFile(tree: Root, file: VFile, parse: Parse): Outline {
  const known = tree.data?.handoffOutline?.();
  if (known) return known;
  const outline = outlineOf(String(file).replace(/^\uFEFF/, ""), parse, tree, file.data.handoff?.contract);
  tree.data = { ...tree.data, handoffOutline: () => outline };
  return outline;
}

/** The outline of a text. `tree` is its parse as written, which serves unless more than a stamp had to be blanked. */
export function outlineOf(text: string, parse: Parse, tree?: Root, contract?: Contract): Outline {
  const source = prepareSource(text);
  const fits = tree !== undefined && text.startsWith(source.markdown.trimEnd());
  return buildOutline(source, fits ? tree : parse(source.markdown), contract);
}
