import { RULES } from "../../rules/all.ts";
import { describeRule, levelsOf } from "../report/rule-page.ts";

const INTRODUCTION = `# Rules

<!-- Generated from the rules' own files by \`npm run generate\`. Edit those, not this page. -->

Only a certain fault is an error. Any judgement of wording is a warning.
\`handoff-guard explain RULE\` prints a rule's part of this page.`;

const GUIDE = `## Which rules run

A file takes the profile given by \`--profile\`, else that of its location, else a guess from its name and
headings. The last resort is \`notes\`.

Many rules judge each **item** of a section: each row of a table, line that starts with a letter (\`A.\`), or
bullet, sub-bullets included. In plain prose, each paragraph is one. One fault gives one finding: a section that is missing, empty,
\`none\` or still holds a template slot does not also raise its own rule. A stamp and a state block are not
prose, and only \`no-secrets\` and \`stamp\` judge them.

## Changing a rule

In the settings, \`"rules": {"english": "off", "cited-exists": "error", "no-transcript": ["warn", {"maxCodeLines": 40}]}\`.
A level that you set holds for all of that rule's findings.

In a handoff, for every rule but \`no-secrets\`:

| Comment | Silences the rule |
|---|---|
| \`<!--lint disable RULE-->\` | from here on, until \`<!--lint enable RULE-->\` |
| \`<!--lint ignore RULE-->\` | in the next paragraph, list or table |

With no rule id, a comment covers them all. A finding on the file as a whole is silenced from anywhere in it.

## Fixes

\`lint --fix\` makes small text edits, and keeps every other byte, the encoding and the line ends. It leaves a
stamped file as it is and says so, since a fix would invalidate the stamp. \`write\` makes the same fixes
before it stamps, so to fix a stamped file, save it again with that.

## Limits

A handoff that is binary, over 1 MiB or nested over 100 levels deep is refused with exit 2. After 1,000 findings
in one file, a rule other than \`no-secrets\` gives only the number of the rest. Section titles may
be translated if they keep their numbers, but the contract's other keywords are English. Where satteri has no
binding for the platform, remark-parse takes over: the findings are the same, but it is many times slower,
and it refuses a file whose lines and list or quote markers number over 10,000 together.

To add rules or sections of your own, or to run these under remark-cli, see [Your own contract and rules](contracts.md).`;

/** The text of `docs/rules.md`. */
export function ruleReference(): string {
  const rows = RULES.map((rule) => {
    const cells = [
      `[\`${rule.id}\`](#${rule.id})`,
      rule.profiles.join(", "),
      levelsOf(rule).join(", "),
      rule.summary,
    ];
    return `| ${cells.join(" | ")} |`;
  });
  const table = ["| Rule | Profiles | Level | Checks that |", "|---|---|---|---|", ...rows].join("\n");
  const pages = RULES.map((rule) => `### ${rule.id}\n\n${describeRule(rule)}`);
  return `${[INTRODUCTION, table, GUIDE, "## Each rule", ...pages].join("\n\n")}\n`;
}
