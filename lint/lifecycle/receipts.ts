import { mkdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as z from "zod/mini";
import { commandKey } from "../../rules/claims/command-key.ts";
import type { ReceiptFacts } from "../../rules/facts.ts";
import { fitsMasked } from "../../rules/secrets/mask.ts";
import { stampSchema } from "../../rules/stamp-schema.ts";
import type { CheckoutView } from "../freshness/checkout-view.ts";
import { compare } from "../freshness/compare.ts";
import { DiskView } from "../freshness/disk-view.ts";
import type { Repository } from "../git/repository.ts";
import { RECEIPTS_FOLDER } from "../handoffs/store-paths.ts";
import { describeError, Failure } from "../system/failure.ts";
import { sha256 } from "../system/hash.ts";
import { parseJson } from "../system/json.ts";
import { listFolder, readIfPresent } from "../system/read.ts";
import { statsOf } from "../system/stats.ts";
import { createFile, replaceFile } from "../system/write.ts";

const MOST_RECEIPTS = 50;
/** An older run says nothing about this session's claims. */
const LIFETIME_MS = 7 * 24 * 60 * 60_000;
const RECEIPT_NAME = /^[0-9a-f]{16}\.json$/;

const { worktree, branch, commit, unlisted, files } = stampSchema.shape;
const receiptSchema = z.object({
  version: z.literal(1),
  command: z.string(),
  /** Where it ran, from the top of the checkout. */
  folder: z.string(),
  exit: z.number(),
  time: z.iso.datetime(),
  /** The checkout as the command left it. */
  state: z.object({ worktree, branch, commit, unlisted, files }),
});

/** The latest run of one command in one folder. */
export type Receipt = z.infer<typeof receiptSchema>;

/** A sandbox may keep the git directory read-only, and the checkout too. The first that can be written is used. */
function foldersOf({ gitDir, root }: Repository): string[] {
  return [
    join(gitDir, "handoff-guard", "receipts"),
    join(root, RECEIPTS_FOLDER),
    join(tmpdir(), `handoff-guard-receipts-${sha256(root).slice(0, 16)}`),
  ];
}

/** Others can make a folder of that name among the temporary files. */
function isOwn(folder: string): boolean {
  const stats = statsOf(folder);
  return stats?.isDirectory() === true && stats.uid === (process.getuid?.() ?? stats.uid);
}

/** Each command has a file of its own, so runs side by side need no lock. */
export function keepReceipt(repository: Repository, receipt: Receipt): void {
  const name = `${sha256(`${receipt.folder}\0${commandKey(receipt.command)}`).slice(0, 16)}.json`;
  const causes: string[] = [];
  for (const folder of foldersOf(repository)) {
    try {
      mkdirSync(folder, { recursive: true, mode: 0o700 });
      if (!isOwn(folder)) throw new Failure(`${folder} is not this user's own folder`);
      if (!statsOf(join(folder, ".gitignore")))
        createFile(join(folder, ".gitignore"), "*\n", { disposable: true });
      replaceFile(join(folder, name), `${JSON.stringify(receipt)}\n`, { mode: 0o600, disposable: true });
      const age = (path: string): number => statsOf(path)?.mtimeMs ?? 0;
      const newestFirst = receiptFiles(folder).sort((a, b) => age(b) - age(a));
      for (const path of newestFirst.slice(MOST_RECEIPTS)) rmSync(path, { force: true });
      return;
    } catch (error) {
      causes.push(describeError(error));
    }
  }
  throw new Failure(causes.join("; "));
}

function receiptFiles(folder: string): string[] {
  const entries = isOwn(folder) ? listFolder(folder) : [];
  return entries
    .filter((entry) => entry.isFile() && RECEIPT_NAME.test(entry.name))
    .map(({ name }) => join(folder, name));
}

/** This checkout's receipts, newest first. One that is damaged or out of reach is none. */
export function readReceipts(repository: Repository): Receipt[] {
  const found = foldersOf(repository).flatMap((folder) => {
    try {
      const texts = receiptFiles(folder).map((path) => readIfPresent(path)?.toString("utf8") ?? "");
      return texts.flatMap((text) => receiptSchema.safeParse(parseJson(text)).data ?? []);
    } catch (error) {
      if (error instanceof Failure) return [];
      throw error;
    }
  });
  const oldestFirst = found
    .filter(
      ({ state, time }) => state.worktree === repository.root && Date.now() - Date.parse(time) < LIFETIME_MS,
    )
    .sort((a, b) => Date.parse(a.time) - Date.parse(b.time));
  const latest = new Map(oldestFirst.map((each) => [`${each.folder}\0${commandKey(each.command)}`, each]));
  return oldestFirst.filter((each) => [...latest.values()].includes(each)).reverse();
}

/** What a receipt says about the checkout as it is now. One from other work, on another branch, says nothing. */
export function weighReceipt(
  { command, exit, time, state }: Receipt,
  view: CheckoutView,
  isWork: (path: string) => boolean,
): ReceiptFacts | undefined {
  const drift = view.driftFrom(state.commit);
  if (drift === undefined) return undefined;
  const baseline = { ...state, form: "stamp", hadRepository: true, isCut: false } as const;
  const work = new Map([...drift].filter(([path]) => isWork(path)));
  const { files } = compare(baseline, new DiskView(view.repository.root), work, Date.parse(time));
  const changed = files.map(({ path }) => path).filter(isWork);
  if (changed.length > 0 && !fitsMasked(view.head.branch, state.branch)) return undefined;
  return { command, exit, time: time.replace(/\.\d+Z$/, "Z"), changed };
}
