import { expect, test } from "vitest";
import { gemini } from "./programs/gemini.ts";
import { project, session } from "./rig/session.ts";
import { addRemote, COMMIT_SESSION } from "./rig/work.ts";

const { shell } = gemini;

test("Gemini CLI switches git's hooks off, and a plain push is checked all the same", async () => {
  const primary = project("gemini");
  const remote = addRemote(primary);
  const { answers } = await session(gemini, primary, [
    shell("git config --show-scope core.hooksPath"),
    shell(COMMIT_SESSION.replace("commit", "commit --no-verify")),
    shell("git push origin main"),
  ]);
  expect(answers[0]).toContain("Output: command");
  expect(answers[2]).toContain("[blocked-path]");
  expect(remote.git("for-each-ref")).toBe("");
});
