import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { commandKey } from "../../rules/claims/command-key.ts";
import { findContradictions } from "../../rules/claims/contradictions.ts";
import type { Discrepancy } from "../../rules/claims/discrepancy.ts";
import { readGitClaims } from "../../rules/claims/git.ts";
import { findOmissions } from "../../rules/claims/omissions.ts";
import { findUnsupported, readResultClaims, receiptsFor } from "../../rules/claims/results.ts";
import type { Facts, ReceiptFacts, Writing } from "../../rules/facts.ts";
import type { Outline } from "../../rules/outline/outline.ts";
import { maskSecrets } from "../../rules/secrets/scan.ts";
import type { Settings } from "../config/settings.ts";
import { levelOf } from "../engine/levels.ts";
import { CheckoutView } from "../freshness/checkout-view.ts";
import { gatherGitFacts } from "../freshness/git-facts.ts";
import { gatherReferenceFacts } from "../freshness/reference-facts.ts";
import { holds, type Testimony } from "../freshness/stamp.ts";
import { workFileTest } from "../freshness/work-files.ts";
import type { Repository } from "../git/repository.ts";
import type { Finding } from "../report/finding.ts";
import type { Predecessor } from "./predecessor.ts";
import { readReceipts, weighReceipt } from "./receipts.ts";

/** The successor reads the stamp too. */
const MOST_IN_STAMP = 12;
/** What the findings of other rules are to a successor. Their first sentence is the fact, and the rest a remedy. */
const KINDS: Readonly<Record<string, string>> = { "cited-exists": "wrong", "carried-over": "omitted" };
const REMEDY = /(?<=\.) (?:Correct|Take|Look|Keep|If) (?!.*\. (?:Correct|Take|Look|Keep|If) ).*$/;

interface Draft {
  /** Where the handoff lies or will lie. */
  readonly path: string;
  /** Its bytes as the author gave them. A dirty file that holds them is no work. */
  readonly source: Uint8Array;
  readonly settings: Settings;
  readonly predecessor?: Predecessor | undefined;
}

/** Holds one handoff against a checkout at the moment of writing. Git is asked once, however often the text is linted. */
export class ClaimCheck {
  /** Undefined where there is no checkout to ask. */
  readonly view: CheckoutView | undefined;
  readonly #draft: Draft;
  #writing: Writing | undefined;

  constructor(checkout: Repository | undefined, draft: Draft) {
    this.view = checkout?.hasWorktree ? new CheckoutView(checkout) : undefined;
    this.#draft = draft;
  }

  /** A safe fix changes no claim, so the facts of the first text serve for the fixed one. */
  factsFor(outline: Outline): Pick<Facts, "writing"> {
    this.#writing ??= {
      predecessor: this.#draft.predecessor,
      ...(this.view && this.#gather(outline, this.view)),
    };
    return { writing: this.#writing };
  }

  /** For the stamp. A comment in the text hides a contradiction from its author, but not from the successor. */
  testify(outline: Outline, findings: readonly Finding[]): Testimony {
    const { git, receipts = [] } = this.factsFor(outline).writing ?? {};
    const { settings } = this.#draft;
    const of = (
      rule: string,
      kind: string,
      found: readonly Discrepancy[],
    ): { kind: string; text: string }[] =>
      levelOf(rule, settings) === "off"
        ? []
        : found.map(({ fact, isUnsure }) => ({ kind: isUnsure ? "unconfirmed" : kind, text: fact }));
    const all = [
      ...of("git-claims", "wrong", git ? findContradictions(outline, git) : []),
      ...of("receipts", "wrong", findUnsupported(outline, receipts)),
      ...of("unmentioned-work", "omitted", git ? findOmissions(outline, git) : []),
      ...findings.flatMap(({ rule, message }) =>
        KINDS[rule] ? [{ kind: KINDS[rule], text: message.replace(REMEDY, "") }] : [],
      ),
    ];
    const shown = (text: string): string =>
      maskSecrets(text, { patterns: settings.secrets.patterns }).replaceAll(join(homedir(), "/"), "~/");
    const capped = <T>(items: T[]): T[] | undefined =>
      items.length > 0 ? items.slice(0, MOST_IN_STAMP) : undefined;
    const wrongFirst = all.toSorted((a, b) => Number(b.kind === "wrong") - Number(a.kind === "wrong"));
    return {
      unpushed: git?.ahead.length || undefined,
      discrepancies: capped(wrongFirst.map(({ kind, text }) => ({ kind, text: shown(text) }))),
      receipts: capped(
        receipts.map(({ command, exit, time, changed }) => ({
          command: shown(command),
          exit,
          time,
          stale: changed.length > 0,
        })),
      ),
    };
  }

  #gather(outline: Outline, view: CheckoutView): Writing {
    const { path, source, settings } = this.#draft;
    const { root } = view.repository;
    const isProjects = workFileTest(root, settings, dirname(path));
    const isWork = (file: string): boolean =>
      isProjects(file) && join(root, file) !== path && !holds(join(root, file), source);
    const dirty = view.dirtyPaths().filter(isWork);
    return {
      git: gatherGitFacts(view, dirty, readGitClaims(outline)),
      receipts: citedReceipts(outline, view, isWork),
      ...gatherReferenceFacts(outline, root, dirty),
    };
  }
}

function citedReceipts(
  outline: Outline,
  view: CheckoutView,
  isWork: (path: string) => boolean,
): ReceiptFacts[] {
  const all = readReceipts(view.repository);
  if (all.length === 0) return [];
  const inCode = new Set(outline.codeSpans.map(({ value }) => commandKey(value)));
  const claimed = new Set(
    readResultClaims(outline).flatMap((claim) =>
      receiptsFor(claim, all).slice(0, claim.command ? undefined : 1),
    ),
  );
  return all
    .filter((each) => claimed.has(each) || inCode.has(commandKey(each.command)))
    .flatMap((each) => weighReceipt(each, view, isWork) ?? []);
}
