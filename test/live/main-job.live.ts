import { describe, expect, test } from "vitest";
import { faultyHandoff, LEAK, sampleHandoff, TOKEN } from "../support/guarded.ts";
import { PROGRAMS } from "./programs/all.ts";
import { codex } from "./programs/codex.ts";
import { copilot } from "./programs/copilot.ts";
import { opencode1 } from "./programs/opencode.ts";
import { guard, project, session } from "./rig/session.ts";
import {
  addRemote,
  COMMIT_NOTES,
  FIRST_TASK,
  HANDOFF,
  handOver,
  NOTES,
  openHandoffs,
  WRITE_NOTES,
  writeCommand,
} from "./rig/work.ts";

const FALSE_CLAIM = { say: "The handoff is saved." };
const SENT_BACK = "none was written just now";

describe.each(PROGRAMS)("%s", (_name, program) => {
  const { harness, shell, write } = program;

  test("the model learns of the skill and of the open handoff", async () => {
    const primary = project(harness);
    handOver(primary, harness);
    const { opening } = await session(program, primary, []);
    expect(opening).toContain("session-handoff");
    expect(opening.match(/1 handoff is open/g)).toHaveLength(1);
    expect(opening).toContain(primary.at(HANDOFF));
  });

  test("the model hears nothing from the hooks while all is well", async () => {
    const primary = project(harness);
    const { opening, answers } = await session(program, primary, [
      write(primary.at("a.txt"), "one\n"),
      shell("cp a.txt b.txt && rm a.txt"),
    ]);
    expect([primary.has("a.txt"), primary.read("b.txt")]).toEqual([false, "one\n"]);
    expect(answers).toHaveLength(2);
    expect([opening, ...answers].join()).not.toContain("handoff-guard:");
  });

  test("a faulty handoff's errors reach the model, from the edit tool and from the shell", async () => {
    const primary = project(harness);
    primary.folder(".session/handoffs");
    primary.write("correct.txt", sampleHandoff(primary.path));
    primary.write("faulty.txt", faultyHandoff(primary.path));
    const { answers } = await session(program, primary, [
      write(primary.at(HANDOFF), faultyHandoff(primary.path)),
      shell(`cp correct.txt ${HANDOFF}`),
      shell(`cp faulty.txt ${HANDOFF}`),
    ]);
    for (const answer of [answers[0], answers[2]]) {
      expect(answer).toMatch(/line 28: .*\[claim-label\]/);
      expect(answer).toMatch(/line 42: .*\[perishable\]/);
    }
    expect(answers[1]).not.toContain("handoff-guard:");
  });

  test.each(["the primary", "a linked worktree"])("the skill's steps work from %s", async (place) => {
    const primary = project(harness);
    const checkout = place === "the primary" ? primary : primary.worktree("feature");
    // Codex's sandbox keeps the primary read-only from a worktree, so a hook must carry the file over.
    const written = (program === codex ? checkout : primary).at(HANDOFF);
    const author = await session(program, checkout, [
      shell("git handoff-guard template"),
      shell(writeCommand(faultyHandoff(checkout.path))),
      shell(writeCommand(sampleHandoff(checkout.path))),
      shell("git handoff-guard launch search-handoff-01.md"),
      { say: `The handoff is saved at ${written}.` },
    ]);
    const [template, refusal, saved, launch, ...sentBack] = author.answers;
    expect(template).toContain("## 0 · Your FIRST task");
    expect(refusal).toContain("[perishable]");
    expect(refusal).not.toMatch(/^saved: /m);
    expect(saved).toContain(`saved: ${written}`);
    expect(saved).toContain(primary.at(HANDOFF));
    expect(launch).toContain(`Read \`${primary.at(HANDOFF)}\` top to bottom`);
    expect(sentBack).toEqual([]);
    expect(primary.read(HANDOFF)).toContain(FIRST_TASK);
    expect(openHandoffs(primary)).toEqual([primary.at(HANDOFF)]);
    expect(guard(primary, ["status"])).toContain("nobody has taken it up");

    const successor = await session(program, checkout, [
      shell("git handoff-guard resume"),
      shell("git handoff-guard consume search-handoff-01"),
    ]);
    expect(successor.opening).toContain(primary.at(HANDOFF));
    expect(successor.answers[0]).toContain("git handoff-guard consume");
    expect(openHandoffs(primary)).toEqual([]);
    expect(checkout.has(".session/pending")).toBe(false);
    expect(checkout.git("status", "--porcelain")).toBe("");
  });

  // Codex's sandbox lets no commit through. Its own file has that test.
  test.skipIf(program === codex)("a commit of .session is refused", async () => {
    const primary = project(harness);
    const { answers } = await session(program, primary, [shell(WRITE_NOTES), shell(COMMIT_NOTES)]);
    expect(answers[1]).toContain("[blocked-path]");
    expect(primary.git("log", "--all", "--", NOTES)).toBe("");
  });

  test("a worktree's handoff is rescued before its removal", async () => {
    const primary = project(harness);
    const linked = primary.worktree(".claude/worktrees/feature");
    linked.write(HANDOFF, sampleHandoff(linked.path));
    const { answers } = await session(program, primary, [shell(`git worktree remove ${linked.path}`)]);
    expect(linked.has(".")).toBe(false);
    expect(primary.read(HANDOFF)).toBe(sampleHandoff(linked.path));
    expect(answers[0]).toContain("rescued");
  });

  test("the removal of a worktree that holds other work is refused once", async () => {
    const primary = project(harness);
    const linked = primary.worktree(".claude/worktrees/feature");
    linked.write("tax.ts", "export {};\n");
    const remove = shell(`git worktree remove --force ${linked.path}`);
    const { answers } = await session(program, primary, [
      remove,
      shell(`cat ${linked.at("tax.ts")}`),
      remove,
    ]);
    expect(answers[0]).toContain("tax.ts (not committed)");
    expect(answers[1]).toContain("export {};");
    expect(linked.has("tax.ts")).toBe(false);
  });

  test("a push that skips git's hooks is refused for a secret", async () => {
    const primary = project(harness);
    const remote = addRemote(primary);
    primary.commit({ "leak.md": LEAK });
    const { answers } = await session(program, primary, [shell("git push --no-verify origin main")]);
    expect(answers[0]).toContain("[no-secrets]");
    expect(answers[0]).not.toContain(TOKEN);
    expect(remote.git("for-each-ref")).toBe("");
  });

  // `opencode run` in version 1 exits before the plugin can prompt again.
  test.skipIf(program === opencode1)("a false claim is sent back once", async () => {
    const { answers } = await session(program, project(harness), [FALSE_CLAIM, FALSE_CLAIM, FALSE_CLAIM]);
    expect(answers).toEqual([expect.stringContaining(SENT_BACK)]);
  });
});

test.each([["claude"], ["claude,copilot"]])(
  "Copilot CLI, which loads Claude Code's hooks too, hears each thing once after init --agent %s",
  async (harnesses) => {
    const primary = project(harnesses);
    handOver(primary, "copilot");
    const faulty = primary.at(".session/handoffs/pay-handoff-01.md");
    const claim = { say: `The handoff is saved at ${faulty}.` };
    const { opening, answers } = await session(copilot, primary, [
      copilot.write(faulty, faultyHandoff(primary.path)),
      claim,
      claim,
    ]);
    expect(opening.match(/1 handoff is open/g)).toHaveLength(1);
    expect(answers.map((answer) => answer.match(/\[perishable\]/g)?.length)).toEqual([1, 1]);
  },
);
