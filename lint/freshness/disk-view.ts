import type { Stats } from "node:fs";
import { resolve } from "node:path";
import { remembered } from "../system/collections.ts";
import { expandHome } from "../system/paths.ts";
import { statsOf } from "../system/stats.ts";
import type { Baseline } from "./baseline.ts";
import { fingerprint } from "./fingerprint.ts";
import { legacyFingerprint } from "./legacy.ts";

/** One look at the files under a folder. Each is read once, however many handoffs name it. */
export class DiskView {
  readonly root: string;
  readonly #stats = new Map<string, Stats | undefined>();
  readonly #fingerprints = {
    stamp: new Map<string, string | null>(),
    legacy: new Map<string, string | null>(),
  };

  constructor(root: string) {
    this.root = root;
  }

  statsOf(path: string): Stats | undefined {
    return remembered(this.#stats, path, () => statsOf(resolve(this.root, path)));
  }

  fingerprintOf(path: string, form: Baseline["form"]): string | null {
    return remembered(this.#fingerprints[form], path, () =>
      (form === "legacy" ? legacyFingerprint : fingerprint)(resolve(this.root, expandHome(path))),
    );
  }
}
