import { readIdentity } from "../../rules/outline/identity.ts";
import type { Outline } from "../../rules/outline/outline.ts";
import { maskSecrets } from "../../rules/secrets/scan.ts";
import { readOutline } from "../markdown/outline.ts";
import { type Origin, stampedOrigin } from "./origin.ts";

/** What a handoff that has been parsed says of its origin: by its stamp, or else by §1. */
export function originIn(outline: Outline): Origin {
  return stampedOrigin(outline.source) ?? { worktree: readIdentity(outline).worktree };
}

/** The same for a text with no stamp. It is cached on disk, so it holds no secret. */
export async function unstampedOrigin(text: string): Promise<Origin> {
  const { worktree } = originIn(await readOutline(text));
  return { worktree: worktree && maskSecrets(worktree) };
}
