import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { expect, test } from "vitest";
import { PROJECT } from "./support/scratch.ts";

const LAYERS = [
  ...["dev", "api.ts", "cli", "setup", "agents", "lifecycle", "guard", "worktree", "freshness", "engine"],
  ...["safety", "handoffs", "markdown", "report", "config", "git", "system"],
]
  .map((name) => `lint/${name}`)
  .concat("rules");

const sources = ["lint", "rules"]
  .flatMap((top) =>
    readdirSync(join(PROJECT, top), { recursive: true }).map((name) =>
      `${top}/${name}`.replaceAll("\\", "/"),
    ),
  )
  .filter((path) => path.endsWith(".ts"))
  .map((path) => {
    const text = readFileSync(join(PROJECT, path), "utf8");
    const imports = [
      ...text.matchAll(/(?:^import |^(?:import|export|\}).* from |\bimport\()"([^"]+)"/gm),
    ].map(([, name]) => name);
    return { path, text, imports };
  });

function layerOf(path: string) {
  return LAYERS.findIndex((layer) => path === layer || path.startsWith(`${layer}/`));
}

function offenders(isOffence: (source: (typeof sources)[number]) => boolean) {
  return sources.filter(isOffence).map(({ path }) => path);
}

test("every source file lies in a layer, and imports only from its own and those below", () => {
  expect(sources.length).toBeGreaterThan(100);
  expect(offenders(({ path }) => layerOf(path) === -1)).toEqual([]);
  const upward = sources.flatMap(({ path, imports }) =>
    imports
      .filter(
        (name) => name.startsWith(".") && layerOf(posix.join(posix.dirname(path), name)) < layerOf(path),
      )
      .map((name) => `${path} imports ${name}`),
  );
  expect(upward).toEqual([]);
});

test("rules touch no file system, process or clock", () => {
  const isImpure = ({ text, imports }) =>
    imports.some((name) => name.startsWith("node:") && name !== "node:crypto") ||
    /\bDate\.now\(|new Date\(\)/.test(text);
  expect(offenders((source) => source.path.startsWith("rules/") && isImpure(source))).toEqual([]);
});

test("only lint/git spawns git, and only lint/cli prints or exits", () => {
  expect(
    offenders(({ path, text }) => !path.startsWith("lint/git/") && /(?:spawn|exec)\w*\(\s*"git"/.test(text)),
  ).toEqual([]);
  const prints = /\bconsole\.(?:log|error|warn)\(|process\.(?:stdout|stderr|exit)/;
  expect(offenders(({ path, text }) => /^lint\/(?!cli|dev)/.test(path) && prints.test(text))).toEqual([]);
});
