import { parseContractName } from "./names.ts";
import { type Outline, perOutline } from "./outline/outline.ts";
import { questionsSection } from "./outline/questions.ts";
import { readTitle } from "./outline/titles.ts";
import { BUILT_IN_PROFILES, PROFILES, type Profile } from "./profiles.ts";

/** A lone `HANDOFF.md` says too little about a file's form to overrule its headings. */
const DEFAULT_PLACES = PROFILES.flatMap((profile) =>
  BUILT_IN_PROFILES[profile].locations.flatMap((location) =>
    location.includes("/") ? [{ profile, location }] : [],
  ),
);
const HANDOFF_PATH = /(?:^|\/)handoffs?\/|(?:^|[/_. -])hand-?off(?:[_. -][^/]*)?\.\w+$/i;
const EVIDENCE_NAME = /^\d{4}-\d\d-\d\dT\d{6}Z-.+\.md$/;

export function fileName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** The profile that a default location gives a path with forward slashes. */
export function profileOfPlace(path: string): Profile | undefined {
  if (isIndex(path)) return undefined;
  return DEFAULT_PLACES.find(({ location }) => `/${path}/`.includes(`/${location}/`))?.profile;
}

/** Whether a file at no default location is yet named or filed like a handoff. */
export function suggestsHandoff(path: string): boolean {
  return !isIndex(path) && HANDOFF_PATH.test(path);
}

function isIndex(path: string): boolean {
  return /^(?:readme|latest)\.md$/i.test(fileName(path));
}

/** Free-form notes have their "Decisions" and "Gotchas" too, so the contract must show more than those. */
const hasContractHeadings = perOutline(({ sections }): boolean => {
  const titles = sections.map(({ heading }) => readTitle(heading.title));
  const titled = new Set(titles.flatMap(({ titled }) => titled ?? []));
  const sure = titles.filter(
    ({ exact, numbered, titled }) => exact || (titled !== undefined && numbered === titled),
  );
  const isSignedThrough = titles.filter(({ signed }) => signed).length === 10 && sure.length > 0;
  return titled.size >= 8 || isSignedThrough || (sure.length >= 4 && (titled.has(0) || titled.has(7)));
});

const hasEvidenceHeadings = perOutline((outline): boolean => {
  const isLabelled = /\[(?:confirmed|unverified)\]/.test(outline.text);
  const hasOwnTitles = outline.headings.some(({ title }) =>
    /^(?:estado aceito|accepted state)$/i.test(title),
  );
  return (
    (isLabelled && (hasOwnTitles || questionsSection(outline) !== undefined)) ||
    outline.source.includes("<!-- handoff-estado:inicio -->")
  );
});

/** The profile that a file's name or headings suggest. */
export function guessProfile(path: string | undefined, outline: Outline): Profile {
  const name = fileName(path ?? "");
  if (name === "MEMORY.md") return "memory";
  if (EVIDENCE_NAME.test(name)) return "evidence";
  // The number in `session-handoff-20260302.md` is a date.
  if ((parseContractName(name)?.number ?? 1000) < 1000 || hasContractHeadings(outline)) return "contract";
  return hasEvidenceHeadings(outline) ? "evidence" : "notes";
}
