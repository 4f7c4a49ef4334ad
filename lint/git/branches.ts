import { isCheckout } from "./primary.ts";
import { type GitPlace, git, gitAnswer } from "./run.ts";

/** The branch that a checkout is on. Undefined if its HEAD is detached, or the checkout is gone. */
export function branchOf(checkout: string): string | undefined {
  const ref = isCheckout(checkout) ? gitAnswer(checkout, ["symbolic-ref", "--quiet", "HEAD"]) : undefined;
  return ref?.replace(/^refs\/heads\//, "");
}

export function localBranches(place: GitPlace): Set<string> {
  return new Set(git(place, ["for-each-ref", "--format=%(refname:lstrip=2)", "refs/heads"]).match(/.+/g));
}
