import {
  chmodSync,
  cpSync,
  existsSync,
  lstatSync,
  mkdirSync,
  renameSync,
  rmdirSync,
  rmSync,
  symlinkSync,
} from "node:fs";
import { basename, join } from "node:path";
import type { Repository } from "../../git/repository.ts";
import { readTemplate } from "../../system/package.ts";
import { listFolder } from "../../system/read.ts";
import { replaceFile } from "../../system/write.ts";
import { isExecutable } from "../file-steps.ts";
import { grouped, type Step } from "../plan.ts";
import { ALL_HOOKS, GUARD_HOOKS, PASSED_HOOKS, RARE_HOOKS } from "./names.ts";
import { hasStub, hooksFolder, isStub, readHook, stubPath, withoutLine } from "./stubs.ts";

// A hook that is in a stub's way moves to a folder beside `hooks`, under its own name and at the same depth,
// so that one which looks at `$0` or is a relative symlink goes on working.

/** Hooks that hook.sh runs after the guard. */
const OWN = "hooks.own";
/** Hooks that a `core.hooksPath` had switched off. They stay off. */
const OFF = "hooks.off";

/** `earlier` is the folder that a `core.hooksPath` named. Every hook is then passed on, since that folder can gain any. */
export function planStubs(repository: Repository, earlier: string | undefined): Step[] {
  const folder = hooksFolder(repository);
  const areOff =
    earlier !== undefined && earlier !== folder && !GUARD_HOOKS.some((hook) => hasStub(folder, hook));
  const aside = join(repository.commonDir, areOff ? OFF : OWN);
  // A symlink leads to a folder of the user's, which is not written in.
  const isLink = isSymlink(folder);
  const further = [earlier, isLink ? folder : join(repository.commonDir, OWN)].flatMap((each) => each ?? []);
  const hooks = ALL_HOOKS.filter(
    (hook) =>
      GUARD_HOOKS.some((name) => name === hook) ||
      (PASSED_HOOKS.includes(hook) &&
        (earlier !== undefined || isSymlink(join(repository.commonDir, OWN)) || isLink)) ||
      (RARE_HOOKS.includes(hook) && further.some((each) => isExecutable(join(each, hook)))),
  );
  const missing = hooks.filter((hook) => isLink || !hasStub(folder, hook));
  const slotOf = (hook: string): string => (areOff || isLink ? join(folder, hook) : stubPath(folder, hook));
  const inTheWay = (areOff ? ALL_HOOKS : missing).filter((hook) => isForeign(slotOf(hook)));

  const moves: Step[] = (isLink ? [folder] : inTheWay.map(slotOf)).map((path) => ({
    action: "update",
    target: path,
    purpose: `moved to ${basename(aside)}, ${areOff ? "since core.hooksPath had switched it off" : "where it runs after the guard"}`,
    apply: () => (isLink ? move(path, aside) : setAside(folder, path, aside)),
  }));
  const stubs = missing
    .map(slotOf)
    .map((path): Step => ({ action: "create", target: path, purpose: "", apply: () => writeStub(path) }));
  return [...moves, ...grouped(stubs, folder, "small scripts that run the guard, then your own hooks")];
}

export function planStubsRemoval(repository: Repository): Step[] {
  const folder = hooksFolder(repository);
  const stubs = listFolder(folder)
    .map(({ name }) => join(folder, name))
    .filter((path) => isExecutable(path) && isStub(path));
  const asides = [OWN, OFF]
    .map((name) => join(repository.commonDir, name))
    .filter((path) => existsSync(path) || isSymlink(path));
  if (stubs.length === 0 && asides.length === 0) return [];
  const apply = (): void => {
    for (const path of stubs) removeStub(path);
    for (const aside of asides) bringBack(aside, folder);
  };
  return [{ action: "update", target: folder, purpose: "holds only your own hooks again", apply }];
}

/** Whether the user has a hook in `.git/hooks`, which husky would switch off. */
export function hasOwnHooks(repository: Repository): boolean {
  return [hooksFolder(repository), join(repository.commonDir, OWN)]
    .flatMap((folder) => ALL_HOOKS.map((hook) => join(folder, hook)))
    .some((path) => isExecutable(path) && !isStub(path));
}

function isForeign(path: string): boolean {
  return (existsSync(path) || isSymlink(path)) && !isStub(path);
}

function isSymlink(path: string): boolean {
  return lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink() === true;
}

function writeStub(path: string): void {
  if (isStub(path)) chmodSync(path, 0o755);
  else replaceFile(path, readTemplate("hooks/stub.sh"), { mode: 0o755 });
  // lefthook sets a hook aside under this name, and fails if the name is taken.
  if (readHook(`${path}.old`) === readTemplate("hooks/stub.sh")) rmSync(`${path}.old`);
}

function removeStub(path: string): void {
  const stub = readTemplate("hooks/stub.sh");
  const script = readHook(path) ?? "";
  if (script === stub) rmSync(path);
  else replaceFile(path, stub.trimEnd().split("\n").slice(1).reduce(withoutLine, script));
}

function setAside(folder: string, path: string, aside: string): void {
  mkdirSync(aside, { recursive: true });
  const target = join(aside, basename(path, ".legacy"));
  if (readHook(target) === readHook(path)) rmSync(target, { force: true });
  move(path, target);
  // The hook may look for files beside itself.
  for (const { name } of listFolder(folder)) {
    const beside = join(aside, name);
    if (
      ALL_HOOKS.includes(name) ||
      /\.(?:sample|old|legacy)$/.test(name) ||
      existsSync(beside) ||
      isSymlink(beside)
    )
      continue;
    if (process.platform === "win32") cpSync(join(folder, name), beside, { recursive: true });
    else symlinkSync(join("..", "hooks", name), beside);
  }
}

function bringBack(aside: string, folder: string): void {
  if (isSymlink(aside)) {
    if (existsSync(folder) && listFolder(folder).length === 0) rmdirSync(folder);
    move(aside, folder);
    return;
  }
  for (const { name } of listFolder(aside)) {
    const [path, home] = [join(aside, name), join(folder, name)];
    if (ALL_HOOKS.includes(name))
      move(path, readHook(path)?.includes("File generated by pre-commit") ? home : stubPath(folder, name));
    else if (isSymlink(path) || existsSync(home)) rmSync(path, { recursive: true });
    else move(path, home);
  }
  rmdirSync(aside);
}

/** Whatever has the name already is kept, under the first free number. */
function move(from: string, to: string): void {
  const isTaken = (path: string): boolean => existsSync(path) || isSymlink(path);
  let number = 1;
  while (isTaken(`${to}.${number}`)) number++;
  if (isTaken(to)) renameSync(to, `${to}.${number}`);
  renameSync(from, to);
}
