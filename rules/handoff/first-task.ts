import { pendingWorkLabel, sectionLabel } from "../contract.ts";
import { before, type Match, matches, type Span, slice } from "../outline/span.ts";
import { anyOf, either, fold, joined } from "../outline/words.ts";
import { defineSectionRule, error, warning } from "../rule.ts";

const OPTION = /\b(?:[Oo]ption|OPTION|[Aa]lternative|[Cc]hoice) (?<name>[A-Da-d1-4])\b/g;
const OFFER = joined(
  "gi",
  /\b/,
  either(
    /(?:pick|choose|select)\s+(?:(?:any|just|only)\s+)?one(?=[*_]{0,2}\s*[:.—(])/,
    /(?:pick|choose)\s+(?:(?:any|just|only)\s+)?one\s+of\b/,
    // "Select one of the rows" is a step in a user interface.
    /select\s+(?:(?:any|just|only)\s+)?one\s+of\b(?!\s+the\s+(?!following|two|three|options|tasks|items|below))/,
    /(?:pick|choose|select)\s+(?:between|whichever|either)\b/,
    /(?:do|start with|tackle|take)\s+(?:(?:any\s+)?one|either|any) of (?:these|the following)\b/,
    /(?<=you (?:can|may|could) )either\b|(?:your|two|three) options(?: are)?[*_]{0,2}:/,
    /either[*_]{0,2}:|take your pick\b|your (?:choice|pick)[*_]{0,2}[:.]|whichever you (?:prefer|like|want)\b/,
    /either (?:fix|write|add|implement|start|do|finish|build|work|review|continue|refactor|ship)\b(?=[^.]{1,200}\bor\b)/,
  ),
);
/** It is the successor that is told to pick, not a user or a dropdown. */
const SPOKEN_TO_THE_SUCCESSOR = joined(
  "i",
  either(
    /^|[.!?:;,(—–|#]|\n\s*\n|\n\s*(?:[-*+>]|\d+\))| -/,
    /\b(?:you(?: (?:can|may|could|should|must|need to|get to))?|please|then|first|now|just|free to|(?:task|job) is to)/,
    /\b(?:read|review|look)\b[^.]{0,60} and|\bto (?:get started|start|begin)/,
  ),
  /[\s*_]*$/,
);
const CHOICE =
  /\b(?:chose|chosen|picked|selected|rejected|ruled out|settled on|went with|decided|approved)\b/;
const ALREADY_CHOSEN = joined(
  "i",
  either(
    `${CHOICE.source}[^.]{0,60}\\boption`,
    `\\boption \\w[^.\\n]{0,80}${CHOICE.source}`,
    /\b(?:not|over|instead of|rather than) option/,
    /\bboth (?:must|need to|have to)\b/,
  ),
);
const FINISH_LINE = anyOf(
  /done|finish(?:ed)?|complete[d]?|succe(?:ss|eds?)|accept(?:ance|ed)/,
  /until|when|once|pass(?:es|ing)?|green|exits? 0|expect(?:ed)?|criteri(?:a|on)|goal|target|deliverable|outcome|result/,
  /so that|should|must|you(?:'ll| will) know|you(?:'re| are) there|condition|ends? with/,
);

const ORDERED_OPTION = /(?<=^\s{0,9}|\.\s{1,9})(?:Implement|Build|Go with) [Oo]ption \w\b(?!,? or\b| ?\/)/g;

/** Whether the options are named only to say which of them is the task. */
function isSettled(words: string): boolean {
  return (
    ALREADY_CHOSEN.test(words) || (matches(words, ORDERED_OPTION).length === 1 && !/\bor\b/i.test(words))
  );
}

function findMenu(prose: string, section: Span): Match | undefined {
  // The owner's quoted words are no offer to the successor.
  const own = slice(prose, section).replace(/"[^"\n]{1,300}"/g, (quoted) => " ".repeat(quoted.length));
  const offer = matches(own, OFFER).find((match) => SPOKEN_TO_THE_SUCCESSOR.test(before(own, match)));
  const options = matches(own, OPTION);
  const names = new Set(options.map(({ groups }) => groups.name?.toUpperCase()));
  const menu = offer ?? (names.size > 1 && !isSettled(own) ? options[0] : undefined);
  return menu && { ...menu, start: section.start + menu.start, end: section.start + menu.end };
}

export default defineSectionRule({
  id: "first-task",
  section: 0,
  summary: "§0 gives one task, and what done looks like.",
  reason:
    "A successor that is handed a menu spends its freshest context choosing, with less to go on than you had.",
  errors:
    'a choice of tasks, as with "Option A / Option B" or "pick one of". Numbered criteria for one task are fine.',
  warnings: "the finish line is never stated.",
  good: [
    { text: "## 0 · Your FIRST task\n\nMake the importer skip blank rows. Done means `npm test` passes." },
  ],
  bad: [
    {
      text: "## 0 · Your FIRST task\n\nPick one of the importer or the exporter. Done when merged.",
      severity: "error",
    },
    { text: "## 0 · Your FIRST task\n\nLook into the importer.", severity: "warning" },
  ],
  *check(section, { outline, quote }) {
    const name = sectionLabel(section.terms);
    const menu = findMenu(outline.prose, section);
    if (menu) {
      yield error(
        menu,
        `${name} offers a menu (${quote(menu)}). Name the one task to start with, and move the rest to ${pendingWorkLabel(outline.contract)}.`,
      );
    } else if (!FINISH_LINE.test(fold(slice(outline.prose, section)))) {
      yield warning(
        section.heading,
        `${name} does not say what done looks like. Add a sentence: "Done means …".`,
      );
    }
  },
});
