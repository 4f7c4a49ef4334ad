import { existsSync } from "node:fs";
import { join } from "node:path";
import { parseLenientJson } from "../config/json.ts";
import { Failure } from "../system/failure.ts";
import { type Fields, isObject } from "../system/json.ts";
import { ancestors, pathWithin } from "../system/paths.ts";
import { readTextIfPresent } from "../system/read.ts";
import { editFile } from "./file-steps.ts";
import { removeJson, setJson } from "./json-edit.ts";
import { combine, note, type Plan, type Step } from "./plan.ts";

const AUDIT_SCRIPT = "worktree:audit";
/** Through git's alias, so that it also works in a worktree that has no node_modules. */
const PLAIN_AUDIT = "git handoff-guard worktree audit";
/** The same with a remedy for a teammate who has not installed. As an alias it gets git's own sh, on Windows too. */
const AUDIT_COMMAND = `git -c "alias.worktree-audit=!git --list-cmds=alias,others | grep -qx handoff-guard || { echo 'handoff-guard is not installed in this clone. Run: npm install' >&2; exit 2; }; ${PLAIN_AUDIT}" worktree-audit`;
/** A production install leaves out development dependencies, and must not fail for that. */
const INSTALL_COMMAND = "(handoff-guard install || exit 0)";

export interface Manifest {
  readonly path: string;
  readonly fields: Fields;
}

/** The package.json at the top of the checkout, else the nearest one above `folder`. */
export function findManifest(root: string, folder: string): Manifest | undefined {
  const inside = [...ancestors(folder)].filter((each) => pathWithin(root, each) !== undefined);
  const path = [root, ...inside].map((each) => join(each, "package.json")).find((each) => existsSync(each));
  if (path === undefined) return undefined;
  const fields = parseLenientJson(readTextIfPresent(path)?.text ?? "", path);
  if (!isObject(fields)) throw new Failure(`${path} does not hold a JSON object`);
  return { path, fields };
}

export function scriptOf({ fields: { scripts } }: Manifest, name: string): string | undefined {
  const script = isObject(scripts) ? scripts[name] : undefined;
  return typeof script === "string" ? script : undefined;
}

export function dependsOn({ fields }: Manifest, name: string): boolean {
  const lists = [fields.dependencies, fields.devDependencies, fields.optionalDependencies];
  return lists.some((list) => isObject(list) && name in list);
}

/** `further` is another edit to the same file. */
export function planScripts(manifest: Manifest, further: (text: string) => string): Plan {
  const [audit, prepare] = [scriptOf(manifest, AUDIT_SCRIPT), scriptOf(manifest, "prepare")];
  const isSelf = manifest.fields.name === "handoff-guard";
  const steps = editFile(
    manifest.path,
    `the ${AUDIT_SCRIPT} script, and a prepare script that sets up each clone`,
    (saved = "") => {
      let text = saved;
      if (audit === undefined || audit === PLAIN_AUDIT)
        text = setJson(text, ["scripts", AUDIT_SCRIPT], AUDIT_COMMAND);
      if (!isSelf && !prepare?.includes("handoff-guard install"))
        text = setJson(text, ["scripts", "prepare"], withInstall(prepare));
      return further(text);
    },
  );
  const keptTheirs = `Kept your own ${AUDIT_SCRIPT} script. To use handoff-guard's, set it to: ${PLAIN_AUDIT}`;
  const notListed =
    "package.json does not list handoff-guard. Add it to devDependencies, so that an install guards your teammates too.";
  return combine(
    steps,
    audit === undefined || audit.includes("worktree audit") ? [] : note(keptTheirs),
    isSelf || dependsOn(manifest, "handoff-guard") ? [] : note(notListed),
    steps.length > 0 && process.env.npm_config_user_agent?.match(/^yarn\/(?!1\.)/)
      ? note("Yarn runs no prepare script, so each clone runs this once: yarn handoff-guard install")
      : [],
  );
}

export function planScriptsRemoval(manifest: Manifest, further: (text: string) => string): Step[] {
  return editFile(manifest.path, "takes out what init added", (saved = "") => {
    let text = saved;
    if ([AUDIT_COMMAND, PLAIN_AUDIT].includes(scriptOf(manifest, AUDIT_SCRIPT) ?? ""))
      text = removeJson(text, ["scripts", AUDIT_SCRIPT]);
    const prepare = scriptOf(manifest, "prepare");
    if (prepare?.includes(INSTALL_COMMAND)) {
      const theirs = prepare
        .replace(` && ${INSTALL_COMMAND}`, "")
        .replace(`${INSTALL_COMMAND} && `, "")
        .replace(INSTALL_COMMAND, "");
      text = theirs
        ? setJson(text, ["scripts", "prepare"], theirs)
        : removeJson(text, ["scripts", "prepare"]);
    }
    return further(text);
  });
}

/** Last, so that it sees the hooks that the user's script installs, unless nothing can follow that script. */
function withInstall(prepare: string | undefined): string {
  if (!prepare?.trim()) return INSTALL_COMMAND;
  return /[;&]\s*$|#|\bexit\b/.test(prepare)
    ? `${INSTALL_COMMAND} && ${prepare}`
    : `${prepare} && ${INSTALL_COMMAND}`;
}
