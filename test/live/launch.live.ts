import { expect, test } from "vitest";
import { PROGRAMS } from "./programs/all.ts";
import { guard, project } from "./rig/session.ts";
import { terminal } from "./rig/terminal.ts";
import { FIRST_TASK, HANDOFF, handOver } from "./rig/work.ts";

test.each(PROGRAMS)(
  "%s: the launch line starts a successor in a worktree, which reads its handoff unasked",
  async (_name, program) => {
    const primary = project(program.harness);
    const linked = primary.worktree("feature");
    handOver(linked);
    const path = primary.at(HANDOFF);
    const line = guard(linked, ["launch", path, "--harness", program.harness]).trim();
    const successor = await terminal(program, linked, [program.read(path)], line);
    const { opening, answers } = await successor.answered();
    expect(opening).toContain(
      `Read \`${path}\` top to bottom and continue that session exactly where it stopped.`,
    );
    expect(answers[0]).toContain(FIRST_TASK);
  },
);
