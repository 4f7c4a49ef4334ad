#!/usr/bin/env node
// Committed as it is, because `bun add <git URL>` runs no build: without a bundle, Bun runs the sources.
// An old Node must be able to read this file, so that it can be told that it is too old.
const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
if (!process.versions.bun && major * 100 + minor < 2019)
  fail(
    `it needs Node 20.19 or later, and ${process.execPath} is ${process.version}. Put a newer one first on PATH`,
  );

const fs = require("node:fs");
const { dirname, join } = require("node:path");

const bundle = join(__dirname, "..", "..", "dist", "cli.cjs");

if (fs.existsSync(bundle)) {
  usePlugAndPlay();
  // The build writes ASCII alone, and puts its digest on the first line and the last.
  const source = fs.readFileSync(bundle, "latin1");
  const digest = source.slice(3, 67);
  if (digest.length < 64 || !source.endsWith(`\n// ${digest}\n`))
    fail(`${bundle} is damaged. Delete the package's folder, and install again`);
  if (process.versions.bun) import(bundle);
  else runCompiled(source, digest);
} else if (process.versions.bun) {
  import("./main.ts");
} else {
  const args = [__filename, ...process.argv.slice(2)];
  const { status } = require("node:child_process").spawnSync("bun", args, { stdio: "inherit" });
  if (status === null) fail("this copy is not built, and Bun is not on PATH. Install it again with npm");
  process.exitCode = status;
}

/**
 * @param {string} cause
 * @returns {never}
 */
function fail(cause) {
  console.error(`handoff-guard: nothing was checked: ${cause}.`);
  // For verify, 2 would mean "diverged".
  process.exit(process.argv[2] === "verify" ? 1 : 2);
}

/** Yarn unpacks this package, so that hooks can start it. They do so without Yarn, which alone knows where the others lie. */
function usePlugAndPlay() {
  const [project = "", inner] = __dirname.split(/[\\/]\.yarn[\\/]unplugged[\\/]/);
  if (inner === undefined || process.versions.pnp) return;
  require(join(project, ".pnp.cjs")).setup();
  const loader = join(project, ".pnp.loader.mjs");
  if (fs.existsSync(loader)) require("node:module").register(require("node:url").pathToFileURL(loader));
}

/**
 * Compiling the bundle costs about as much as starting Node, so V8's compiled form is kept for each command.
 * @param {string} source
 * @param {string} digest
 */
function runCompiled(source, digest) {
  const words = process.argv
    .slice(2, process.argv[2] === "hook" ? 4 : 3)
    .filter((word) => /^[a-z-]{1,20}$/.test(word));
  const use = process.argv.includes("--help") ? ["help"] : words;
  const name = [digest.slice(0, 16), process.version, process.arch, ...use].join("-");
  const compiled = process.env.NODE_DISABLE_COMPILE_CACHE
    ? undefined
    : join(dirname(bundle), "compiled", name);
  const cachedData = compiled === undefined ? undefined : attempt(() => load(compiled));
  const script = new (require("node:vm").Script)(`(function (require, __filename) {${source}})`, {
    filename: bundle,
    cachedData,
  });
  if (compiled && script.cachedDataRejected !== false) {
    // A run that failed compiled little, and in a long one V8 has thrown away what was used only at the start.
    process.on("exit", (code) => code < 2 && process.uptime() < 2 && attempt(() => save(compiled, script)));
  }
  script.runInThisContext()(require("node:module").createRequire(bundle), bundle);
}

/**
 * V8 crashes on damaged data, so the file ends in a checksum. A bad one is as good as no file, and is written anew.
 * @param {string} path
 */
function load(path) {
  const bytes = fs.readFileSync(path);
  const data = bytes.subarray(0, -4);
  return checksum(data).equals(bytes.subarray(-4)) ? data : undefined;
}

/**
 * @param {string} path
 * @param {import("node:vm").Script} script
 */
function save(path, script) {
  fs.mkdirSync(dirname(path), { recursive: true });
  const [temporary, data] = [`${path}.${process.pid}`, script.createCachedData()];
  try {
    fs.writeFileSync(temporary, Buffer.concat([data, checksum(data)]));
    fs.renameSync(temporary, path);
  } finally {
    fs.rmSync(temporary, { force: true });
  }
}

/** @param {Buffer} data */
function checksum(data) {
  return Buffer.from(Uint32Array.of(require("node:zlib").crc32(data)).buffer);
}

/**
 * A cache that is missing or cannot be written, as in a read-only install, costs only time.
 * @template T
 * @param {() => T} work
 */
function attempt(work) {
  try {
    return work();
  } catch {
    return undefined;
  }
}
