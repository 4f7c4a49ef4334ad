// The first process in the namespaces: `inside.js SCRIPT PROGRAM ARGUMENT…`. When it ends, so does all that it started.
import { execFileSync, spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { networkInterfaces } from "node:os";
import { serveModel } from "./model.js";

const [script, program, ...args] = process.argv.slice(2);

execFileSync("ip", ["link", "set", "lo", "up"]);
const interfaces = Object.keys(networkInterfaces()).join(", ");
if (interfaces !== "lo") throw new Error(`Expected loopback alone, and found: ${interfaces}`);

if (script) await serveModel(JSON.parse(readFileSync(script, "utf8")));
spawn(program, args, { stdio: "inherit" }).on("exit", (status) => process.exit(status ?? 1));
