import { expect, test } from "vitest";
import { buildProgram } from "../../lint/cli/program.ts";
import { scratch } from "../support/scratch.ts";

const PLUMBING = ["hook", "install", "lint-staged"];

test("--help lists every command under its job, but not those that only hooks call", async () => {
  const place = scratch();
  const { stdout } = place.cli(["--help"]);
  const names = (await buildProgram()).commands.map((each) => each.name());
  expect(names.filter((name) => !new RegExp(`^  ${name}  `, "m").test(stdout))).toEqual(PLUMBING);
  expect(stdout).toMatch(/^Take work up:\n {2}resume /m);
  expect(stdout).not.toContain("Commands:");
  expect(stdout.split("\n").filter((line) => line.length > 80)).toEqual([]);
  for (const name of PLUMBING) expect(place.cli(["help", name]).stdout).toContain(`handoff-guard ${name}`);
});
