import { basename, isAbsolute, resolve } from "node:path";
import { unmasked } from "../../rules/secrets/mask.ts";
import { checkoutOf } from "../git/worktrees.ts";
import { expandHome, realPath } from "../system/paths.ts";
import { statsOf } from "../system/stats.ts";
import type { Origin } from "./origin.ts";
import type { Workspace } from "./workspace.ts";

/** The worktree whose work a handoff describes. */
export type Owner =
  | {
      /** One of this repository's checkouts, a folder that is no longer there, or one outside the repository. */
      readonly kind: "checkout" | "gone" | "foreign";
      readonly path: string;
    }
  | { readonly kind: "unnamed"; readonly path?: undefined };

/** `holder` is the checkout that the file lies in, where a relative path starts. */
export function ownerOf(
  { checkouts }: Pick<Workspace, "checkouts">,
  { worktree }: Origin,
  holder: string | undefined,
): Owner {
  const named = unmasked(expandHome(worktree ?? ""), () => checkouts);
  if (!/[\\/]/.test(named)) {
    const root = checkouts.find((each) => basename(each) === named);
    return root === undefined ? { kind: "unnamed" } : { kind: "checkout", path: root };
  }
  if (!isAbsolute(named) && holder === undefined) return { kind: "unnamed" };
  const path = resolve(holder ?? "", named);
  // A nested worktree that was removed must not pass for the checkout around it.
  if (statsOf(path) === undefined) return { kind: "gone", path };
  const real = statsOf(`${path}/.`) ? realPath(path) : path;
  const root = checkoutOf(checkouts, real);
  return root === undefined ? { kind: "foreign", path: real } : { kind: "checkout", path: root };
}
