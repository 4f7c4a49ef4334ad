import { basename, delimiter, resolve } from "node:path";
import { BIN, type Folder, PROJECT } from "../support/folder.ts";
import { command, ms, type Row, race, times } from "./measure.ts";

const COMMITS = 500;

/** `check --range` over the newest commits of each repository in BENCH_REPOSITORIES, or of this one. */
export function benchRange(place: Folder): Row[] {
  const sources = process.env.BENCH_REPOSITORIES?.split(delimiter) ?? [PROJECT];
  return sources.map((source, index) => {
    const path = resolve(process.env.INIT_CWD ?? ".", source);
    place.git("clone", "--quiet", path, `real-${index}`);
    const clone = place.folder(`real-${index}`);
    const countFrom = (base: string) => Number(clone.git("rev-list", "--count", `${base}..HEAD`));
    const line = clone.git("rev-list", "--first-parent", `--max-count=${COMMITS + 1}`, "HEAD").split("\n");
    const base = line.find((commit) => countFrom(commit) >= COMMITS) ?? line[line.length - 1];
    const range = `${base}..HEAD`;
    const time = race(7, {
      git: command(clone, ["sh", "-c", `git log -p ${range} > /dev/null`]),
      ours: command(clone, [process.execPath, BIN, "check", "--range", range], [0, 1]),
    });
    const tip = clone.git("rev-parse", "--short", "HEAD");
    return {
      work: `\`check --range\`, ${countFrom(base)} commits of ${basename(path)} up to \`${tip}\``,
      result: `${ms(time.ours)}: ${times(time.ours / time.git)} \`git log -p\``,
      target: "≤ 2×",
      met: time.ours <= 2 * time.git,
    };
  });
}
