// Runs a TypeScript script of this repository, since Node 20 cannot.
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import { ROOT } from "./checkout.js";
import { makeReady } from "./make-ready.js";

const [script] = process.argv.splice(2, 1);
if (script === undefined) throw new Error("Name the script to run.");
await makeReady();
const { build } = await import("esbuild");
// Two folders deep, like the sources, which find the top of the checkout from their own place.
const outfile = join(ROOT, ".cache", "scripts", `${basename(script, ".ts")}.js`);
await build({
  absWorkingDir: ROOT,
  entryPoints: [script],
  outfile,
  bundle: true,
  format: "esm",
  platform: "node",
  packages: "external",
});
await import(pathToFileURL(outfile).href);
