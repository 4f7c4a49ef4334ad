// Prints how many seeded, model-labelled cases are errors, then the findings in each folder that is named.
// Usage: npm run bench:accuracy -- [FOLDER | CASES.json]… A file of cases takes the place of the project's own.
import { readdirSync, readFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { DEFAULT_SETTINGS } from "../../lint/config/settings.ts";
import { scanFiles } from "../../lint/guard/scan-files.ts";
import { filesAt } from "../../lint/guard/scan-walk.ts";
import { outsideGit } from "../../lint/handoffs/workspace.ts";
import { isBinary } from "../../lint/system/text.ts";
import { FORMAT_DETECTORS } from "../../rules/secrets/detectors.ts";
import { type Cases, flagged, readClasses } from "../rules/secrets/cases/batch.ts";
import { HARD } from "../rules/secrets/cases/hard.ts";
import { HELD_OUT } from "../rules/secrets/cases/held-out.ts";
import { INDEPENDENT } from "../rules/secrets/cases/independent.ts";
import { SURROUNDINGS } from "../rules/secrets/cases/surroundings.ts";
import { TUNED } from "../rules/secrets/cases/tuned.ts";
import { PROJECT } from "../support/folder.ts";

const SEEDS = 50;

function formatCases(): Cases {
  const templates = FORMAT_DETECTORS.flatMap(({ examples }) => examples);
  const cases: Record<string, string[]> = {};
  for (const [path, before, after] of SURROUNDINGS) {
    cases[path] = [...(cases[path] ?? []), ...templates.map((template) => before + template + after)];
  }
  return cases;
}

function report(title: string, cases: Cases, wanted: number) {
  const results = flagged(cases, SEEDS);
  const share = (key: "count" | "errors") =>
    ((results.reduce((sum, result) => sum + result[key], 0) * 100) / (results.length * SEEDS)).toFixed(1);
  console.log(
    `${title}: ${share("errors")}% errors, ${share("count")}% flagged, of ${results.length} cases × ${SEEDS} seeds`,
  );
  for (const { path, template, errors } of results) {
    const isOftenWrong = Math.abs(errors - wanted) > SEEDS / 5;
    if (isOftenWrong) console.log(`  ${errors}/${SEEDS}  ${path}  ${JSON.stringify(template)}`);
  }
}

function reportFile(file: string) {
  for (const [name, cases] of Object.entries(readClasses(file)))
    report(`${basename(file)}, ${name}`, cases, name === "lookalike" ? 0 : SEEDS);
}

function reportOwnCases() {
  report("Known formats", formatCases(), SEEDS);
  const batches = { tuned: TUNED, independent: INDEPENDENT, hard: HARD, "held out": HELD_OUT };
  for (const [name, { leaks, lookAlikes }] of Object.entries(batches)) {
    report(`Known by context, ${name}`, leaks, SEEDS);
    report(`Look-alikes, ${name}`, lookAlikes, 0);
  }
  const folder = join(PROJECT, "test", "rules", "secrets", "cases");
  for (const name of readdirSync(folder)) if (name.endsWith(".json")) reportFile(join(folder, name));
}

async function reportFolder(folder: string) {
  let bytes = 0;
  const { outcome } = await scanFiles([
    { path: folder, workspace: outsideGit(folder, DEFAULT_SETTINGS), root: folder },
  ]);
  for (const { path } of filesAt(folder, new Set())) {
    const content = readFileSync(path);
    if (!isBinary(content)) bytes += content.length;
  }
  const rate = (outcome.findings.length / bytes) * 1e7;
  const size = `${(bytes / 1e6).toFixed(0)} MB of text`;
  console.log(`${folder}: ${outcome.findings.length} findings in ${size}, ${rate.toFixed(2)} for each 10 MB`);
  for (const { file, line, kind } of outcome.findings) console.log(`  ${file}:${line}  ${kind}`);
}

const named = process.argv.slice(2).map((path) => resolve(process.env.INIT_CWD ?? ".", path));
if (!named.some((path) => path.endsWith(".json"))) reportOwnCases();
for (const path of named) await (path.endsWith(".json") ? reportFile(path) : reportFolder(path));
