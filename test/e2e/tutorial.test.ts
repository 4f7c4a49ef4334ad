import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { PROJECT, scratch } from "../support/scratch.ts";
import { manage, pack } from "./package.ts";

/** A block of commands, and the output that the page shows under it. */
const STEP = /^```sh\n(.*?)^```\n(?:\n```text\n(.*?)^```)?/gms;

/** Times and commit ids differ in every run. */
function steady(text: string) {
  return text.replace(/\d{4}-\d\d-\d\d[T_][\d:]+Z?/g, "TIME").replace(/`[0-9a-f]{7}`/g, "ID");
}

test("the tutorial's commands print what it shows", { timeout: 600_000 }, () => {
  const place = scratch();
  const tarball = pack(place);
  const page = readFileSync(`${PROJECT}docs/tutorial.md`, "utf8");
  const steps = [...page.matchAll(STEP)];
  expect(steps.at(-1)?.[1]).toContain("restore");

  const home = place.folder("dev");
  let folder = home;
  for (const [, commands, shown = ""] of steps) {
    const typed = commands.replace(/\/path\/to\/\S+\.tgz/, () => `--prefer-offline '${tarball}'`);
    // The next block starts in the checkout where this one ends.
    const script = place.write("step.sh", `trap 'git rev-parse --show-toplevel >"$1"' EXIT\n${typed}`);
    const status = shown.includes("was refused") ? 1 : 0;
    const line = `step() { sh -e "$@" 2>&1; test $? = ${status}; }; step`;
    const { stdout } = manage(folder, line, script, place.at("cwd"));
    folder = place.folder(place.read("cwd").trim());

    const printed = steady(stdout.replaceAll(home.path, "/home/dev"));
    if (shown.includes("…\n")) expect(printed).toContain(steady(shown.replace("…\n", "")));
    else expect(printed).toBe(steady(shown));
  }
});
