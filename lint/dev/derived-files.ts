import { join } from "node:path";
import { packageRoot } from "../system/package.ts";
import { readTextIfPresent } from "../system/read.ts";
import { replaceFile } from "../system/write.ts";

/** Writes files that are derived from the code. With --check, it only fails if one is out of date. */
export function writeDerived(files: Readonly<Record<string, string>>): void {
  for (const [name, content] of Object.entries(files)) {
    const path = join(packageRoot(), name);
    if (readTextIfPresent(path)?.text === content) continue;
    if (process.argv.includes("--check")) {
      console.error(`${name} is out of date. Run: npm run generate`);
      process.exitCode = 1;
    } else {
      replaceFile(path, content);
      console.log(`wrote ${name}`);
    }
  }
}
