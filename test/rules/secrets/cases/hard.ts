import { type Batch, lines } from "./batch.ts";

/** Cases that the scanner gets wrong for some seeds or for all. The benchmark counts them. */
export const HARD: Batch = {
  leaks: {
    "HANDOFF.md": lines`
      I had to reset the Grafana admin account. It's now ´{password}´.
      The user pasted this in chat for the weather API: ´{hex:32}´
      La clé API est {alnum:32}.`,
  },
  lookAlikes: {
    "HANDOFF.md": lines`
      admin / editor2 roles both pass
      The client ID for the secret is {alnum:32}.`,
  },
};
