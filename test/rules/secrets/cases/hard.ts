import { type Batch, lines } from "./batch.ts";

/** Cases that the scanner gets wrong for some seeds or for all. The benchmark counts them. */
export const HARD: Batch = {
  leaks: {
    "HANDOFF.md": lines`
      SSH in as deploy; sudo asks for {password}.
      The access code for the preview site is {password}.`,
  },
  lookAlikes: {
    "HANDOFF.md": lines`
      admin / editor2 roles both pass`,
  },
};
