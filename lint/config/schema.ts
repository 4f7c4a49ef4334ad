import * as z from "zod/mini";
import { CATALOG } from "../../rules/catalog.ts";
import { BUILT_IN_PROFILES, PROFILES } from "../../rules/profiles.ts";
import type { RuleSetting } from "./settings.ts";

function described<Schema extends z.ZodMiniType>(
  description: string,
  schema: Schema,
): z.ZodMiniOptional<Schema> {
  z.globalRegistry.add(schema, { description });
  return z.optional(schema);
}

function isRegex(source: string): boolean {
  try {
    return !new RegExp(source).test("");
  } catch {
    return false;
  }
}

const text = z.string().check(z.minLength(1, "expected text that is not empty"));
const patterns = (): z.ZodMiniArray<typeof text> => z.array(text);
const locations = z.union([text, z.array(text)], "expected a path or a glob, or a list of them");
const contractName = z.string().check(
  z.regex(/^[\p{L}\p{N}][\p{L}\p{N}_-]*$/u, "expected a name of letters, digits, - and _"),
  z.refine((name) => !Object.hasOwn(BUILT_IN_PROFILES, name), "expected a name that no built-in profile has"),
);
const plugin = z.union([text, z.tuple([text], z.unknown())], "expected a name or a path, or [name, options]");
const level = z.enum(["off", "warn", "error"]);

/** Every option that a rule takes is a limit. */
function ruleSetting(defaults: object = {}): z.ZodMiniType<RuleSetting> {
  const names = Object.keys(defaults);
  if (names.length === 0) return level;
  const limit = z.optional(z.int().check(z.positive("expected a whole number above 0")));
  const options = z.strictObject(Object.fromEntries(names.map((name) => [name, limit])));
  const example = names.map((name) => `"${name}": a number`).join(", ");
  return z.union(
    [level, z.tuple([level, options])],
    `expected "off", "warn", "error", or [level, {${example}}]`,
  );
}

const rules = z.strictObject(
  Object.fromEntries(
    Object.entries(CATALOG).map(([id, { defaults }]) => [id, z.optional(ruleSetting(defaults))]),
  ),
);

export const settingsSchema = z.strictObject({
  $schema: z.optional(z.string()),
  locations: described(
    "More folders, .md files or globs that hold handoffs, by profile. A leading ! drops a default.",
    z.strictObject(Object.fromEntries(PROFILES.map((name) => [name, z.optional(locations)]))),
  ),
  contracts: described(
    "Profiles of your own, by name. The template's ## headings are the required sections.",
    z.record(contractName, z.strictObject({ template: text, locations })),
  ),
  plugins: described("Further remark-lint plugins, by package name or path.", z.array(plugin)),
  rules: described("A level, or a level and options, for each rule id.", rules),
  blockedPaths: described("Patterns of paths that may never be committed, besides .session.", patterns()),
  since: described(
    "A commit whose history and content are accepted at push and in CI.",
    z.string().check(z.regex(/^[^-\s]\S*$/, "expected a commit id or a tag")),
  ),
  historyBefore: described(
    "A date. Tracked handoffs that were written before it are history, and wait for nobody.",
    z.iso.date("expected a date such as 2026-03-02"),
  ),
  commit: z.optional(
    z.strictObject({
      handoffs: described("What an error in a handoff does to a commit.", z.enum(["block", "warn", "off"])),
      fix: described("Fix and restage staged handoffs with lint-staged.", z.boolean()),
    }),
  ),
  secrets: z.optional(
    z.strictObject({
      strict: described("Make every finding an error.", z.boolean()),
      allow: described("Fingerprints of findings to accept.", z.array(text)),
      ignorePaths: described("Patterns of paths that are not scanned.", patterns()),
      patterns: described(
        "Token formats of your own.",
        z.array(
          z.strictObject({
            id: text,
            regex: text.check(z.refine(isRegex, "expected a regular expression that matches no empty text")),
          }),
        ),
      ),
    }),
  ),
  launch: z.optional(
    z.strictObject({
      commands: described("A command template for each further harness, by its name.", z.record(text, text)),
    }),
  ),
  worktree: z.optional(
    z.strictObject({
      state: described("Patterns of ignored paths to rescue.", patterns()),
      cache: described("Patterns of ignored paths that a build or an install makes again.", patterns()),
      disposable: described("Patterns of ignored paths that may be lost.", patterns()),
    }),
  ),
});

export type WrittenSettings = z.infer<typeof settingsSchema>;
