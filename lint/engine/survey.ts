import { existsSync } from "node:fs";
import { basename } from "node:path";
import { parseContractName } from "../../rules/names.ts";
import { isCheckout } from "../git/primary.ts";
import type { Repository } from "../git/repository.ts";
import { git } from "../git/run.ts";
import { trackedFiles } from "../git/tracking.ts";
import { groupBy, remembered } from "../system/collections.ts";
import { listFolder } from "../system/read.ts";

/** What one run has learnt from git and the disk. Each question is asked once, and only when it comes up. */
export class Survey {
  readonly #lineages = new Map<string, Map<string | undefined, string[]>>();
  readonly #present = new Map<string, boolean>();
  readonly #tracked = new Map<string, Map<string, string[]> | undefined>();
  readonly #commits = new Map<Repository, Map<string, boolean | undefined>>();

  /** The names of one lineage's handoffs in a folder. */
  lineageIn(folder: string, base: string): string[] {
    const names = (): string[] => listFolder(folder).map(({ name }) => name);
    const byBase = remembered(this.#lineages, folder, () =>
      groupBy(names(), (name) => parseContractName(name)?.base),
    );
    return byBase.get(base) ?? [];
  }

  exists(path: string): boolean {
    return remembered(this.#present, path, () => existsSync(path));
  }

  /** The files of this name that git tracks in a checkout, from its top. */
  trackedNamed(checkout: string, name: string): string[] | undefined {
    const byName = remembered(this.#tracked, checkout, () =>
      isCheckout(checkout) ? groupBy(trackedFiles(checkout), (path) => basename(path)) : undefined,
    );
    return byName && (byName.get(name.normalize()) ?? []);
  }

  /** Notes commit ids for the next call to git. Returns whether any of them still awaits an answer. */
  expectCommits(repository: Repository, ids: readonly string[]): boolean {
    const known = remembered(this.#commits, repository, () => new Map());
    const unknown = ids.filter((id) => known.get(id) === undefined);
    for (const id of unknown) known.set(id, undefined);
    return unknown.length > 0;
  }

  /** Asks git about this id, and with it about all that are expected. */
  hasCommit(repository: Repository, id: string): boolean {
    const known = remembered(this.#commits, repository, () => new Map());
    if (this.expectCommits(repository, [id])) {
      const ids = [...known.keys()].filter((each) => known.get(each) === undefined);
      // A partial clone would otherwise ask its remote for each id that it lacks.
      const env = { ...repository.env, GIT_NO_LAZY_FETCH: "1", GIT_ALLOW_PROTOCOL: "" };
      const answers = git(
        { root: repository.root, env },
        ["cat-file", "--batch-check"],
        `${ids.join("\n")}\n`,
      );
      for (const [index, answer] of answers.trimEnd().split("\n").entries()) {
        known.set(ids[index] ?? "", !answer.endsWith(" missing"));
      }
    }
    return known.get(id) === true;
  }
}
