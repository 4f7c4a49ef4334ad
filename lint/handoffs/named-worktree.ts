import { readIdentity } from "../../rules/outline/identity.ts";
import { maskSecrets } from "../../rules/secrets/scan.ts";
import { readOutline } from "../markdown/outline.ts";

/** The worktree that §1 of a text names. It is cached on disk, so it holds no secret. */
export async function namedWorktree(text: string): Promise<string | undefined> {
  const { worktree } = readIdentity(await readOutline(text));
  return worktree && maskSecrets(worktree);
}
