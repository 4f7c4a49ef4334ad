// `npm run bench` runs every benchmark, and `npm run bench -- commit secrets` the ones named.

import { cpus, platform } from "node:os";
import { type Folder, lastingScratch } from "../support/folder.ts";
import { benchAgentHook } from "./agent-hook.ts";
import { benchAudit } from "./audit.ts";
import { benchCommit } from "./commit.ts";
import { benchLintMany, benchLintOne } from "./lint.ts";
import type { Row } from "./measure.ts";
import { benchRange } from "./range.ts";
import { benchHistory, benchSecrets } from "./secrets.ts";
import { benchYears } from "./years.ts";

const BENCHMARKS: Record<string, (place: Folder) => Row[] | Promise<Row[]>> = {
  commit: benchCommit,
  years: benchYears,
  "lint-one": benchLintOne,
  "lint-many": benchLintMany,
  secrets: benchSecrets,
  history: benchHistory,
  range: benchRange,
  audit: benchAudit,
  "agent-hook": benchAgentHook,
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHMARKS);
const unknown = names.find((name) => !Object.hasOwn(BENCHMARKS, name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${Object.keys(BENCHMARKS).join(", ")}`);
  process.exit(2);
}

console.log(
  `Node ${process.versions.node} on ${platform()}, ${cpus().length} cores of ${cpus()[0]?.model}\n`,
);
console.log("| Work | Result | Target | |\n|---|---|---|---|");
for (const name of names) {
  const place = lastingScratch();
  try {
    for (const { work, result, target = "", met } of await BENCHMARKS[name](place)) {
      console.log(
        `| ${work} | ${result} | ${target} | ${met === undefined ? "" : met ? "met" : "**missed**"} |`,
      );
    }
  } finally {
    place.remove(".");
  }
}
