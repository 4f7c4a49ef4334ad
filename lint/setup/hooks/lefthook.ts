import { existsSync } from "node:fs";
import { join } from "node:path";
import { readTemplate } from "../../system/package.ts";
import { appendBlock, deleteFile, editFile } from "../file-steps.ts";
import { combine, note, type Plan, type Step } from "../plan.ts";
import { readHook } from "./stubs.ts";

const SNIPPET = ".lefthook/handoff-guard.yml";
const BLOCK = `extends: [${SNIPPET}]\n`;
/** The first release's command, which lefthook skipped at the push of a tag. */
const SKIPPED_COMMAND = "run: git handoff-guard hook pre-push {1}\n";
const CONFIG_NAMES = ["lefthook", ".lefthook", ".config/lefthook"].flatMap((stem) =>
  ["yml", "yaml", "toml", "json", "jsonc"].map((ending) => `${stem}.${ending}`),
);

export function lefthookConfig(root: string): string | undefined {
  return CONFIG_NAMES.map((name) => join(root, name)).find((path) => existsSync(path));
}

export function lefthookCallsGuard(root: string): boolean {
  const config = lefthookConfig(root);
  return config !== undefined && /^[^#\n]*handoff-guard(?:\.yml| hook | check)/m.test(readHook(config) ?? "");
}

/** `lefthook install` writes its hooks anew, and the guard must outlast that. */
export function planLefthookSnippet(root: string): Plan | Step[] {
  const config = lefthookConfig(root);
  if (config === undefined) return [];
  const isCalled = lefthookCallsGuard(root);
  const snippet = editFile(join(root, SNIPPET), "runs the guard under lefthook", (text) =>
    (text === undefined ? !isCalled : text.includes(SKIPPED_COMMAND)) ? readTemplate("lefthook.yml") : text,
  );
  if (isCalled) return snippet;
  const canAppend =
    /\.ya?ml$/.test(config) && !/^["']?extends\b|^\s*\{|^\.\.\./m.test(readHook(config) ?? "");
  return combine(
    snippet,
    canAppend
      ? editFile(config, `extends ${SNIPPET}`, (text = "") => appendBlock(text, BLOCK))
      : note(
          `Add ${SNIPPET} to "extends" in ${config}, so that the guard outlasts the next lefthook install.`,
        ),
  );
}

export function planLefthookRemoval(root: string): Plan | Step[] {
  const config = lefthookConfig(root);
  if (config === undefined || !lefthookCallsGuard(root))
    return deleteFile(join(root, SNIPPET), "ran the guard under lefthook");
  const unhooked = editFile(config, `no longer extends ${SNIPPET}`, (text) => text?.replace(BLOCK, ""));
  if (unhooked.length === 0)
    return note(`${config} still names handoff-guard. Take that entry out yourself.`);
  return [...unhooked, ...deleteFile(join(root, SNIPPET), "ran the guard under lefthook")];
}
