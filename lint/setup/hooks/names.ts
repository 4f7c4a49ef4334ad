/** The hooks that run the guard. The last only takes safety copies. */
export const GUARD_HOOKS = ["pre-commit", "pre-push", "post-checkout"] as const;

export type GuardHook = (typeof GUARD_HOOKS)[number];

/** Git's other hooks, which are only passed on. */
export const PASSED_HOOKS: readonly string[] = [
  "applypatch-msg",
  "pre-applypatch",
  "post-applypatch",
  "pre-merge-commit",
  "prepare-commit-msg",
  "commit-msg",
  "post-commit",
  "pre-rebase",
  "post-merge",
  "post-rewrite",
  "pre-auto-gc",
  "pre-receive",
  "update",
  "post-receive",
  "post-update",
  "sendemail-validate",
  "p4-changelist",
  "p4-prepare-changelist",
  "p4-post-changelist",
  "p4-pre-submit",
];

/** These slow git down or change what it does just by being there, so they are passed on only if the user has them. */
export const RARE_HOOKS: readonly string[] = [
  "reference-transaction",
  "post-index-change",
  "push-to-checkout",
  "proc-receive",
];

export const ALL_HOOKS: readonly string[] = [...GUARD_HOOKS, ...PASSED_HOOKS, ...RARE_HOOKS];

export function isGuardHook(name: string): name is GuardHook {
  return GUARD_HOOKS.some((hook) => hook === name);
}
