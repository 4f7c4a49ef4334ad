import { readFileSync } from "node:fs";
import { DEFAULT_SETTINGS } from "../../../../lint/config/settings.ts";
import { layoutOf } from "../../../../lint/handoffs/locations.ts";
import { outcomeOf } from "../../../../rules/secrets/outcome.ts";
import { scanText } from "../../../../rules/secrets/scan.ts";
import { fill } from "../../../support/tokens.ts";

/** Model-labelled templates, by the name of the file that they stand in. */
export type Cases = Record<string, readonly string[]>;

export interface Batch {
  leaks: Cases;
  lookAlikes: Cases;
}

/** One case a line. `⏎` is a line break, `´` a backtick and `§` a dollar sign. */
export function lines(text: TemplateStringsArray): string[] {
  return text.raw
    .join("")
    .trim()
    .split(/\n\s*/)
    .map((line) => line.replaceAll("⏎", "\n").replaceAll("´", "`").replaceAll("§", "$"));
}

/** A JSON list of `{ class, path, text }`, by class: `format`, `context`, `agent` or `lookalike`. */
export function readClasses(file: string | URL): Record<string, Cases> {
  const classes: Record<string, Record<string, string[]>> = {};
  for (const { class: name, path, text } of JSON.parse(readFileSync(file, "utf8"))) {
    classes[name] = { ...classes[name], [path]: [...(classes[name]?.[path] ?? []), text] };
  }
  return classes;
}

/** For each template, how many of its seeded texts have a finding, and how many an error under the default settings. */
export function flagged(cases: Cases, seeds: number) {
  return Object.entries(cases).flatMap(([path, templates]) => {
    const isHandoff = layoutOf(DEFAULT_SETTINGS).profileOf(path) !== undefined;
    return templates.map((template, index) => {
      const severities = Array.from({ length: seeds }, (_, seed) =>
        scanText(`${fill(template, index * 1009 + seed)}\n`, { path }).map(
          (hit) => outcomeOf(hit, { path, isHandoff }).severity,
        ),
      );
      const count = severities.filter((each) => each.length > 0).length;
      return { path, template, count, errors: severities.filter((each) => each.includes("error")).length };
    });
  });
}
