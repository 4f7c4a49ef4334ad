import { expect, test } from "vitest";
import { LEAK, TOKEN } from "../support/guarded.ts";
import { agent, guarded, PAY } from "./harness.ts";

function published() {
  const { primary } = guarded([], {}, "claude,gemini");
  primary.git("init", "-q", "--bare", "../remote.git");
  primary.git("remote", "add", "origin", primary.at("../remote.git"));
  primary.git("push", "-q", "-u", "origin", "HEAD");
  const refusal = (command) => {
    const { output, reply } = agent("claude", primary).before(command);
    expect(output).not.toContain(TOKEN);
    return output && reply.hookSpecificOutput.permissionDecisionReason;
  };
  return { primary, refusal };
}

test("a push with hooks switched off is checked, and refused only for what it would send", () => {
  const { primary, refusal } = published();
  primary.git("branch", "clean");
  expect(refusal("git push --no-verify")).toBe("");
  primary.write("leak.md", LEAK);
  primary.git("add", "leak.md");
  primary.git("commit", "-q", "--no-verify", "-m", "Leak");
  for (const command of [
    "git push --no-verify",
    "HUSKY=0 git push -u origin HEAD:other",
    "git -c core.hooksPath=/dev/null push --all origin",
    'export HUSKY=0; git push -o ci.skip origin "$(git branch --show-current)"',
  ])
    expect(refusal(command), command).toMatch(/leak\.md:1 \(commit \w{12}\).*\[no-secrets\]/);
  for (const command of [
    "git push",
    "git push --no-verify origin clean",
    "git push --no-verify --dry-run",
    "git push --no-verify origin :old",
    "git commit -m 'never git push --no-verify'",
  ])
    expect(refusal(command), command).toBe("");
  primary.git("push", "-q", "--no-verify");
  expect(refusal("git push --no-verify")).toBe("");
});

test("a commit that the same line makes is checked too, and the repository stays as it is", () => {
  const { primary, refusal } = published();
  primary.write("src/leak.md", LEAK);
  primary.write(PAY, "text");
  const state = () => [primary.git("status", "--porcelain"), primary.git("count-objects")];
  const before = state();
  const after = (staging) => refusal(`${staging} && git push --no-verify origin new`);
  expect(after("git add -A && git commit -nm Work")).toContain("src/leak.md:1 (about to be committed)");
  expect(after("cd src && git add . && git commit -m Work")).toContain("[no-secrets]");
  expect(after("git add -f .session && git commit -m Work")).toContain(PAY);
  expect(after("git add app.py && git commit -am 'src/leak.md'")).toBe("");
  expect(state()).toEqual(before);
  primary.write("app.py", LEAK);
  expect(after("git commit -am Work")).toContain("app.py:1");
});

test("under Gemini CLI, which switches git's hooks off, every commit and push is checked", () => {
  const { primary, refusal: underClaude } = published();
  const refusal = (command) => {
    const fields = { tool_name: "run_shell_command", tool_input: { command } };
    const { output, reply } = agent("gemini", primary).send("BeforeTool", fields);
    expect(output).not.toContain(TOKEN);
    return output && reply.reason;
  };
  primary.write("leak.md", LEAK);
  primary.write(PAY, "text");
  primary.write("app.py", "two\n");
  expect(refusal("git add -A && git commit -m Work")).toMatch(/leak\.md:1: .*\[no-secrets\]/);
  expect(refusal("git add -f .session; git commit -m Work")).toContain("[blocked-path]");
  primary.remove(".session");
  expect(refusal("git commit -am Work && git push")).toBe("");
  expect(primary.git("diff", "--cached")).toBe("");

  primary.git("add", "leak.md");
  expect(refusal("git commit -m Work")).toContain("[no-secrets]");
  expect(underClaude("git commit -m 'SKIP the push'")).toBe("");
  for (const command of ["git commit -nm Work", "git commit --dry-run", "git log --grep commit"])
    expect(refusal(command), command).toBe("");
  primary.git("commit", "-qnm", "Leak");
  expect(refusal("git push")).toMatch(/leak\.md:1 \(commit \w{12}\)/);
});
