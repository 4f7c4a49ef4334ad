import { matches, slice } from "../outline/span.ts";
import { either, joined } from "../outline/words.ts";
import { defineRule, HANDOFF_PROFILES, warning } from "../rule.ts";

const PERSON = /user|human|me|owner|usu[aá]rio/;
const MODEL = /assistant|claude|ai|agent|codex|chatgpt|assistente/;
const TURN = joined("gim", /^[ >*_#-]{0,8}/, either(`(?<person>${PERSON.source})`, MODEL), /[*_]{0,2}:/);
/** A quick first look: it starts from the colons, which are few. */
const A_MODEL_SPEAKS = joined("i", ":(?<=", either(MODEL), /[*_]{0,2}:/, ")");
/** One `Owner:` and one `Agent:` are fields. A conversation goes back and forth. */
const CHANGES_OF_SPEAKER = 3;

export default defineRule({
  id: "no-transcript",
  profiles: HANDOFF_PROFILES,
  summary: "No pasted conversation, and no long file contents.",
  reason: "They fill the successor's context with what a conclusion or a path would say in a line.",
  warnings: "four or more turns of conversation; a code block over `maxCodeLines` lines.",
  defaults: { maxCodeLines: 80 },
  good: [{ text: "The owner wants blank rows skipped, not rejected." }],
  bad: [
    {
      text: "User: skip them?\nAssistant: or reject them?\nUser: skip.\nAssistant: done.",
      severity: "warning",
    },
    {
      text: "```py\nimport csv\nimport sys\nrows = []\n```",
      options: { maxCodeLines: 2 },
      given: "`maxCodeLines` is 2",
      severity: "warning",
    },
  ],
  *check({ outline: { text, codeBlocks }, options }) {
    const turns = A_MODEL_SPEAKS.test(text) ? matches(text, TURN) : [];
    const changes = turns.filter((turn, index) => {
      const last = turns[index - 1];
      return (
        last !== undefined && turn.start - last.end < 3000 && !last.groups.person !== !turn.groups.person
      );
    });
    const [firstReply] = changes;
    if (firstReply && changes.length >= CHANGES_OF_SPEAKER) {
      // A field such as `Owner:` may stand far above the conversation.
      const opening = turns[turns.indexOf(firstReply) - 1];
      yield warning(opening, "This is a pasted conversation. Replace it with what was decided, and why.");
    }
    const limit = Number(options.maxCodeLines);
    for (const block of codeBlocks) {
      const lines = slice(text, block).split("\n").length - (/[`~]/.test(text.charAt(block.start)) ? 2 : 0);
      if (lines > limit) {
        yield warning(
          block,
          `This code block has ${lines} lines, and the limit is ${limit}. Give the file's path and the lines that matter.`,
        );
      }
    }
  },
});
