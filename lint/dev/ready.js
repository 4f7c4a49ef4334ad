import { makeReady } from "./make-ready.js";

await makeReady({ force: process.argv.includes("--force") });
