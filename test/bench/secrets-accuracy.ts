// Prints the secret scanner's recall and false alarms on seeded, model-labelled cases, then its
// findings in each folder named on the command line. Usage: npm run bench:accuracy -- [FOLDER…]
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { DEFAULT_SETTINGS } from "../../lint/config/settings.ts";
import { scanFiles } from "../../lint/guard/scan-files.ts";
import { filesAt } from "../../lint/guard/scan-walk.ts";
import { outsideGit } from "../../lint/handoffs/workspace.ts";
import { isBinary } from "../../lint/system/text.ts";
import { FORMAT_DETECTORS } from "../../rules/secrets/detectors.ts";
import { type Cases, flagged } from "../rules/secrets/cases/batch.ts";
import { HARD } from "../rules/secrets/cases/hard.ts";
import { HELD_OUT } from "../rules/secrets/cases/held-out.ts";
import { INDEPENDENT } from "../rules/secrets/cases/independent.ts";
import { SURROUNDINGS } from "../rules/secrets/cases/surroundings.ts";
import { TUNED } from "../rules/secrets/cases/tuned.ts";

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
  const share = results.reduce((sum, { count }) => sum + count, 0) / (results.length * SEEDS);
  console.log(`${title}: ${(share * 100).toFixed(2)}% flagged, of ${results.length} cases × ${SEEDS} seeds`);
  for (const { template, count } of results) {
    const isMostlyWrong = Math.abs(count - wanted) > SEEDS / 5;
    if (isMostlyWrong) console.log(`  ${count}/${SEEDS}  ${JSON.stringify(template)}`);
  }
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

report("Known formats", formatCases(), SEEDS);
const BATCHES = { tuned: TUNED, independent: INDEPENDENT, hard: HARD, "held out": HELD_OUT };
for (const [name, { leaks, lookAlikes }] of Object.entries(BATCHES)) {
  report(`Known by context, ${name}`, leaks, SEEDS);
  report(`Look-alikes, ${name}`, lookAlikes, 0);
}
for (const folder of process.argv.slice(2)) await reportFolder(resolve(folder));
