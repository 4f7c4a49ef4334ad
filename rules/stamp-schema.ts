import * as z from "zod/mini";

const sha256 = z.string().check(z.regex(/^[0-9a-f]{64}$/));
const known = z.nullable(z.string());

/** Unknown fields are ignored, so that a later release can add some without a new version. */
export const stampSchema = z.object({
  version: z.literal(1),
  time: z.iso.datetime(),
  session: known,
  /** The file name of the handoff that this one follows. */
  predecessor: known,
  harness: known,
  worktree: known,
  branch: known,
  commit: z.nullable(z.string().check(z.regex(/^(?:[0-9a-f]{40}|[0-9a-f]{64})$/))),
  body: sha256,
  /** The hash of the body's words alone, which a formatter leaves as they are. */
  words: z.optional(sha256),
  /** How many commits of the branch no remote branch held. */
  unpushed: z.optional(z.number()),
  /** What the text got wrong or left out when it was written, a sentence each. `kind` is `wrong`, `unconfirmed` or `omitted`. */
  discrepancies: z.optional(z.array(z.object({ kind: z.string(), text: z.string() }))),
  /** The runs under `measure` of the commands that the text cites. `stale` if files had changed since. */
  receipts: z.optional(
    z.array(z.object({ command: z.string(), exit: z.number(), time: z.iso.datetime(), stale: z.boolean() })),
  ),
  /** The file that the body was read from. Editing or deleting it is no divergence. */
  draft: z.optional(z.string()),
  /** The dirty files that `files` had no room for, or whose names hold a secret, under one hash. */
  unlisted: z.optional(z.object({ count: z.number(), sha256 })),
  /** `sha256` is null for a file that was absent. */
  files: z.array(
    z.object({ path: z.string(), sha256: z.nullable(sha256), cited: z.boolean(), dirty: z.boolean() }),
  ),
});

export type Stamp = z.infer<typeof stampSchema>;
