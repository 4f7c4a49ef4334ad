import { ALL_HOOKS, isGuardHook } from "../setup/hooks/names.ts";

/** Runs the hook of this name. Returns false if there is none. */
export async function runHook(name: string, args: readonly string[]): Promise<boolean> {
  if (isGuardHook(name)) {
    await (await import("./git-hook.ts")).runGitHook(name, args);
    return true;
  }
  const { HARNESSES } = await import("../agents/harness.ts");
  const harness = HARNESSES.find((each) => each === name);
  if (harness) {
    await (await import("./agent-hook.ts")).runAgentHook(harness, args);
    return true;
  }
  // Git's other hooks have nothing to check, so a hook manager may call every one of them.
  return ALL_HOOKS.includes(name);
}
