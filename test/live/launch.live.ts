import { expect, test } from "vitest";
import { PROGRAMS } from "./programs/all.ts";
import { opencode1 } from "./programs/opencode.ts";
import { guard, type Program, project } from "./rig/session.ts";
import { terminal } from "./rig/terminal.ts";
import { FIRST_TASK, HANDOFF, handOver } from "./rig/work.ts";

/** Runs the line that `launch` prints for a linked worktree's handoff, which lies in the primary. */
async function launch(program: Program) {
  const primary = project(program.harness);
  const linked = primary.worktree("feature");
  handOver(linked, program.harness);
  const path = primary.at(HANDOFF);
  const line = guard(linked, ["launch", path]).trim();
  return { path, successor: await terminal(program, linked, [program.read(path)], line) };
}

test.each(PROGRAMS.filter(([, program]) => program !== opencode1))(
  "%s: a launched successor reads its handoff with no prompt for approval",
  async (_name, program) => {
    const { path, successor } = await launch(program);
    const { opening, answers } = await successor.answered();
    expect(opening).toContain(
      `Read \`${path}\` top to bottom and continue that session exactly where it stopped.`,
    );
    expect(answers[0]).toContain(FIRST_TASK);
  },
);

test("OpenCode 1: a launched successor asks first, since no flag adds a folder", async () => {
  const { successor } = await launch(opencode1);
  await successor.shows("Access external directory");
});
