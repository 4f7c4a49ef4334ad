import { readIdentity } from "../../rules/outline/identity.ts";
import type { Outline } from "../../rules/outline/outline.ts";
import { type Origin, stampedOrigin } from "./origin.ts";

/** What a handoff that has been parsed says of its origin: by its stamp, or else by §1. */
export function originIn(outline: Outline): Origin {
  return stampedOrigin(outline.source) ?? { worktree: readIdentity(outline).worktree };
}
