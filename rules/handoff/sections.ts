import { CAPTURE_CONTRACT, headingOf, sectionLabel, sectionName } from "../contract.ts";
import type { ContractSection } from "../outline/sections.ts";
import { defineRule, error } from "../rule.ts";

/** The longest run that is in order. What lies outside it was moved, however far. */
function inOrder(sections: ContractSection[]): ContractSection[] {
  const runs: ContractSection[][] = [];
  for (const section of sections) {
    const earlier = runs.filter((run) => (run.at(-1)?.number ?? 0) < section.number);
    runs.push([...(longest(earlier) ?? []), section]);
  }
  return longest(runs) ?? [];
}

function longest(runs: ContractSection[][]): ContractSection[] | undefined {
  return runs.toSorted((a, b) => b.length - a.length)[0];
}

function skeleton(numbers: string): string {
  return CAPTURE_CONTRACT.sections
    .filter((_, at) => numbers.includes(String(at)))
    .map((terms) => `${headingOf(terms)}\n…`)
    .join("\n");
}

export default defineRule({
  id: "sections",
  profiles: ["contract"],
  readsContract: true,
  summary: "All the sections of the contract are there, once each and in order.",
  reason: "A successor cannot tell a forgotten section from one with nothing to report.",
  errors: "a section is absent, appears twice or is misplaced. If all are absent, that is reported once.",
  good: [{ text: skeleton("0123456789") }],
  bad: [
    { text: skeleton("012345689"), severity: "error" },
    { text: "# Notes\n\nThe import works now.", severity: "error" },
  ],
  *check({ outline: { sections, contract }, profile }) {
    if (sections.length === 0 && contract.sections.some(({ optional }) => !optional)) {
      yield error(
        undefined,
        contract === CAPTURE_CONTRACT
          ? "None of the contract's sections, §0 to §9, is here. Start from `handoff-guard template`, " +
              "or lint a free-form handoff with `--profile notes`."
          : `None of the template's sections is here. Start from \`handoff-guard template --profile ${profile}\`.`,
      );
      return;
    }
    const firsts = new Map(sections.toReversed().map((section) => [section.terms, section]));
    const distinct = sections.filter((section) => firsts.get(section.terms) === section);
    const ordered = inOrder(distinct);
    for (const section of sections) {
      const { number, terms, heading } = section;
      if (firsts.get(terms) !== section) {
        yield error(heading, `${sectionName(terms)} is here more than once. Merge this one into the first.`);
      } else if (!ordered.includes(section)) {
        const previous = contract.sections.slice(0, number).findLast((each) => firsts.has(each));
        const place = previous ? `after ${sectionLabel(previous)}` : "to the top";
        yield error(heading, `${sectionName(terms)} is out of order. Move it ${place}.`);
      }
    }
    for (const [number, terms] of contract.sections.entries()) {
      if (terms.optional || firsts.has(terms)) continue;
      const next = ordered.find((section) => section.number > number);
      yield error(
        (next ?? ordered.at(-1))?.heading,
        `${sectionName(terms)} is missing. Add \`${headingOf(terms)}\` ${next ? "before" : "after"} ` +
          "this section. With nothing to report, write `none` and the reason.",
      );
    }
  },
});
