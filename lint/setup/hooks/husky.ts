import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Repository } from "../../git/repository.ts";
import { Failure } from "../../system/failure.ts";
import { importPackage } from "../../system/import-package.ts";
import { readTemplate } from "../../system/package.ts";
import { listFolder } from "../../system/read.ts";
import { appendBlock, deleteFile, editFile } from "../file-steps.ts";
import type { Step } from "../plan.ts";
import { GUARD_HOOKS, type GuardHook } from "./names.ts";
import { readHook, withoutLine } from "./stubs.ts";

export const HUSKY_HOOKS_PATH = ".husky/_";

const SHIM = "handoff-guard.sh";
const CALL = `. "\${0%/*}/${SHIM}"`;

/** With `core.autocrlf`, a clone would get the scripts with CRLF, and sh takes the CR for a part of each line. */
const LINE_ENDS = [SHIM, ...GUARD_HOOKS].map((name) => `/${name} text eol=lf\n`).join("");

/** Whether the committed set-up is the husky one. */
export function usesHusky(root: string): boolean {
  return existsSync(join(root, ".husky", SHIM));
}

export function huskyCallsGuard(root: string, hook: GuardHook): boolean {
  const lines = readHook(join(root, ".husky", hook))?.split("\n") ?? [];
  return lines.some(
    (line) =>
      (line.trim() === CALL && usesHusky(root)) ||
      new RegExp(`^[^#]*handoff-guard (?:check|hook ${hook})`).test(line),
  );
}

/** The files to commit. */
export function planHuskyScripts(root: string): Step[] {
  return [
    ...editFile(join(root, ".husky", SHIM), "finds and runs the guard", () => readTemplate("hooks/husky.sh")),
    ...editFile(
      join(root, ".husky", ".gitattributes"),
      "keeps the scripts' line ends LF in every clone",
      (text = "") => (text.includes(LINE_ENDS) ? text : appendBlock(text, LINE_ENDS)),
    ),
    ...GUARD_HOOKS.flatMap((hook) =>
      editFile(
        join(root, ".husky", hook),
        "calls the guard",
        (script = "") => withFirstLine(script, CALL),
        0o755,
      ),
    ),
  ];
}

/** What the `husky` command does: it fills `.husky/_`, and sets the `core.hooksPath` that the next step takes over. */
export function planHuskyActivation({ root }: Repository, earlierPath: string | undefined): Step[] {
  const folder = join(root, HUSKY_HOOKS_PATH);
  const isFilled = [...GUARD_HOOKS, "h"].every((name) => existsSync(join(folder, name)));
  if (isFilled && earlierPath === HUSKY_HOOKS_PATH) return [];
  return [
    {
      action: "create",
      target: folder,
      purpose: "husky runs the scripts in .husky",
      apply: () => runHusky(root),
    },
  ];
}

/**
 * husky itself stays where the user has scripts of their own for it, or runs it themselves. The shim goes last,
 * so that a removal that was killed finds its work again.
 */
export function planHuskyRemoval(
  root: string,
  userRunsHusky: boolean,
): { steps: Step[]; dropsHusky: boolean } {
  const folder = join(root, ".husky");
  const scripts = [
    ...GUARD_HOOKS.flatMap((hook) =>
      editFile(join(folder, hook), "no longer calls the guard", (script) =>
        script?.includes(CALL) ? withoutLine(script, CALL) || undefined : script,
      ),
    ),
    ...editFile(join(folder, ".gitattributes"), "no longer sets the scripts' line ends", (text) =>
      text?.includes(LINE_ENDS) ? text.replace(LINE_ENDS, "") || undefined : text,
    ),
    ...deleteFile(join(folder, SHIM), "ran the guard"),
  ];
  const deleted = new Set(scripts.filter(({ action }) => action === "delete").map(({ target }) => target));
  const hasOwnScripts = listFolder(folder).some(
    ({ name }) => name !== "_" && !deleted.has(join(folder, name)),
  );
  const dropsHusky = scripts.length > 0 && !hasOwnScripts && !userRunsHusky;
  const generated = dropsHusky ? deleteFile(join(folder, "_"), "husky's generated hooks") : [];
  return { steps: [...generated, ...scripts], dropsHusky };
}

/** Puts a line before a script's own, which may `exit` or `exec`, but after its shebang. */
function withFirstLine(script: string, line: string): string {
  if (script.includes(line)) return script;
  const head = /^(?:#!.*\n)?(?:\s*\. .*\/husky\.sh"?\n)?/.exec(script)?.[0] ?? "";
  return `${head}${line}\n${script.slice(head.length)}`;
}

async function runHusky(root: string): Promise<void> {
  const { default: husky } = await importPackage<typeof import("husky")>("husky");
  const [folder, switchedOff] = [process.cwd(), process.env.HUSKY];
  // husky acts on the working directory. It also obeys HUSKY=0, which `install` has already considered.
  process.chdir(root);
  delete process.env.HUSKY;
  try {
    const complaint = husky();
    if (complaint) throw new Failure(`husky could not install its hooks: ${complaint}`);
  } finally {
    process.chdir(folder);
    if (switchedOff !== undefined) process.env.HUSKY = switchedOff;
  }
}
