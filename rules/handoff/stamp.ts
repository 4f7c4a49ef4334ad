import { defineRule, error, HANDOFF_PROFILES, warning } from "../rule.ts";
import { findStamp, isEdited, STAMP_OPENING } from "../stamp.ts";
import { stampSchema } from "../stamp-schema.ts";

const RESTAMP = "save the handoff again with `handoff-guard write`";

function faultOf(json: unknown): string {
  if (json === undefined) return "it holds no JSON";
  const field = stampSchema.safeParse(json).error?.issues[0]?.path[0];
  return field === undefined ? "it is no JSON object" : `its \`${String(field)}\` is missing or not valid`;
}

const STAMP = `${STAMP_OPENING} ${JSON.stringify({
  version: 1,
  time: "2026-03-02T14:10:00Z",
  session: "import",
  predecessor: null,
  harness: null,
  worktree: null,
  branch: null,
  commit: null,
  body: "22e2ff80072fe1819b041701f85272d5e3ba217a0fb2e29216f9dd026168be20",
  files: [],
})} -->`;

export default defineRule({
  id: "stamp",
  profiles: HANDOFF_PROFILES,
  summary: "A stamp is well formed, and the body is the one that was stamped.",
  reason: "`verify` and `resume` vouch only for the text that `write` saved.",
  errors: "a malformed stamp.",
  warnings: "the body changed after it was stamped. A formatter's pass is no change.",
  good: [{ text: `Blank rows are skipped.\n\n${STAMP}` }],
  bad: [
    { text: `Blank rows are rejected.\n\n${STAMP}`, severity: "warning" },
    { text: `Blank rows are skipped.\n\n${STAMP_OPENING} {"version":1} -->`, severity: "error" },
  ],
  *check({ outline: { source } }) {
    const block = findStamp(source);
    if (!block) return;
    const stamp = stampSchema.safeParse(block.json).data;
    if (!stamp) {
      yield error(block, `The stamp is malformed: ${faultOf(block.json)}. Remove it, or ${RESTAMP}.`);
    } else if (isEdited(source, stamp)) {
      yield warning(block, `The body changed after it was stamped. If the edit is meant, ${RESTAMP}.`);
    }
  },
});
