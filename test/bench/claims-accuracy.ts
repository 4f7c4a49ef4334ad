// Prints how `git-claims` and `cited-exists` judge true and false sentences about a real repository.
// Usage: npm run bench:claims -- [FILE…]. With no file, it runs the sets that the tests hold.
import { readdirSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { readSentences, sentenceJudge } from "../rules/claims/judge.ts";
import { lastingScratch, PROJECT } from "../support/folder.ts";

const SETS = join(PROJECT, "test", "rules", "claims");
const named = process.argv.slice(2).map((file) => resolve(process.env.INIT_CWD ?? ".", file));
const own = readdirSync(SETS).flatMap((name) => (name.endsWith(".json") ? join(SETS, name) : []));

const top = lastingScratch();
try {
  const judged = sentenceJudge(top);
  for (const file of named.length > 0 ? named : own) {
    const sentences = readSentences(file);
    for (const truth of ["true", "false"] as const) {
      const results = await judged(sentences[truth]);
      const count = (wanted: string) => results.filter(({ level }) => level === wanted).length;
      console.log(
        `${basename(file)}, ${results.length} ${truth}: ${count("error")} errors, ${count("warning")} warnings`,
      );
      for (const { sentence, level = "missed" } of results)
        if ((level === "missed") === (truth === "false"))
          console.log(`  ${level}  ${JSON.stringify(sentence)}`);
    }
  }
} finally {
  top.remove(".");
}
