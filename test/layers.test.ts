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
  .filter((path) => /\.(?:ts|c?js)$/.test(path))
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

test("no imports run in a circle, not even of types or on demand", () => {
  const imported = new Map(
    sources.map(({ path, imports }) => [path, imports.map((name) => posix.join(posix.dirname(path), name))]),
  );
  const [visited, circles] = [new Set(), [] as string[]];
  function visit(path: string, trail: string[]) {
    if (trail.includes(path)) circles.push([...trail.slice(trail.indexOf(path)), path].join(" imports "));
    if (visited.has(path)) return;
    visited.add(path);
    for (const next of imported.get(path) ?? []) visit(next, [...trail, path]);
  }
  for (const { path } of sources) visit(path, []);
  expect(circles).toEqual([]);
});

test("no two types have one name, but for each command's own Options", () => {
  const names = sources.flatMap(({ path, text }) =>
    [...text.matchAll(/^(?:export )?(?:interface|type|class) (\w+)/gm)]
      .map(([, name]) => name)
      // The generator of the rule list holds the text of that list's type.
      .filter(
        (name) => !path.startsWith("lint/dev/") && !(name === "Options" && path.startsWith("lint/cli/")),
      ),
  );
  expect(names.filter((name, at) => names.indexOf(name) !== at)).toEqual([]);
});

test("each folder of tests is named for the source that it tests", () => {
  const folders = (top: string) =>
    readdirSync(join(PROJECT, top), { withFileTypes: true }).flatMap((each) =>
      each.isDirectory() ? each.name : [],
    );
  const others = folders("test").filter((name) => ![...folders("lint"), "rules"].includes(name));
  expect(others.sort()).toEqual(["bench", "e2e", "live", "support"]);
});

test("rules touch no file system, process or clock", () => {
  const isImpure = ({ text, imports }) =>
    imports.some((name) => name.startsWith("node:") && name !== "node:crypto") ||
    /\bDate\.now\(|new Date\(\)/.test(text);
  expect(offenders((source) => source.path.startsWith("rules/") && isImpure(source))).toEqual([]);
});

test("only lint/git spawns git, and only lint/cli prints or exits", () => {
  // lint/dev/run.js runs before there is a build, so it cannot import TypeScript.
  expect(
    offenders(({ path, text }) => !path.startsWith("lint/git/") && /(?:spawn|exec)\w*\(\s*"git"/.test(text)),
  ).toEqual(["lint/dev/run.js"]);
  const prints = /\bconsole\.(?:log|error|warn)\(|process\.(?:stdout|stderr|exit)/;
  expect(offenders(({ path, text }) => /^lint\/(?!cli|dev)/.test(path) && prints.test(text))).toEqual([]);
});
