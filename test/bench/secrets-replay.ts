// Replays the newest commits of each repository in a folder through the guard, and prints those that it
// would have refused for a secret. Usage: npm run bench:replay -- FOLDER [COMMITS]
import { readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { DEFAULT_SETTINGS } from "../../lint/config/settings.ts";
import { shallowCommits } from "../../lint/git/history.ts";
import { findRepository, type Repository } from "../../lint/git/repository.ts";
import { git } from "../../lint/git/run.ts";
import { checkHistory } from "../../lint/guard/history.ts";
import type { Finding, Outcome, Severity } from "../../lint/report/finding.ts";
import { isSecret } from "../../lint/report/secret-findings.ts";
import { describeError, Failure } from "../../lint/system/failure.ts";
import { pathWithin, realPath } from "../../lint/system/paths.ts";
import { printable } from "../../lint/system/quote.ts";
import { maskTokens } from "../../rules/secrets/scan.ts";

const USAGE = "Usage: npm run bench:replay -- FOLDER [COMMITS]. FOLDER holds git repositories, bare or not.";

/** The repositories directly in a folder. A plain folder inside some other checkout is none. */
function repositoriesIn(folder: string): [name: string, Repository][] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry): [string, Repository][] => {
    const path = join(folder, entry.name);
    const repository = entry.isFile() ? undefined : findRepository(path);
    return repository?.root === realPath(path) ? [[entry.name, repository]] : [];
  });
}

/** The newest commits, each with its parents. Where a shallow clone ends, the change is unknown. */
function newestCommits(repository: Repository, count: number): Map<string, string[]> {
  const listed = git(repository, ["rev-list", "--topo-order", "--parents", `--max-count=${count}`, "HEAD"]);
  const cutOff = shallowCommits(repository);
  const lines = listed
    .trim()
    .split("\n")
    .map((line) => line.split(" "));
  return new Map(lines.flatMap(([id = "", ...parents]) => (cutOff.has(id) ? [] : [[id, parents]])));
}

/** A snapshot may lack its largest files. Halving leaves out only the commits that need them. */
async function check(repository: Repository, commits: Map<string, string[]>): Promise<Outcome[]> {
  const known = [...commits.values()].flat().filter((parent) => !commits.has(parent));
  try {
    const request = { tips: [...commits.keys()], known, handoffs: "off" } as const;
    return [await checkHistory(repository, DEFAULT_SETTINGS, request)];
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    if (commits.size <= 1) return [];
    const older = [...commits];
    const newer = older.splice(0, commits.size >> 1);
    return [...(await check(repository, new Map(older))), ...(await check(repository, new Map(newer)))];
  }
}

function commitsWith(findings: readonly Finding[], wanted: Severity): Set<string | undefined> {
  return new Set(findings.filter(({ severity }) => severity === wanted).map(({ commit }) => commit));
}

async function replay(name: string, repository: Repository, count: number) {
  const newest = newestCommits(repository, count);
  const outcomes = await check(repository, newest);
  const commits = outcomes.reduce((sum, outcome) => sum + (outcome.commits ?? 0), 0);
  const secrets = outcomes.flatMap(({ findings }) => findings.filter(isSecret));
  const refused = commitsWith(secrets, "error");
  const warned = [...commitsWith(secrets, "warning")].filter((commit) => !refused.has(commit));
  const unread = commits < newest.size ? `; ${newest.size - commits} more could not be read` : "";
  console.log(
    `${name}: ${commits} commits, ${refused.size} refused, ${warned.length} with only warnings${unread}`,
  );
  const errors = secrets.flatMap(({ severity, commit = "", file, line, kind }) =>
    severity === "error"
      ? `  ${commit.slice(0, 12)} ${pathWithin(repository.root, file) ?? file}:${line} ${kind}`
      : [],
  );
  for (const error of new Set(errors)) console.log(printable(maskTokens(error)));
  return { commits, refused: refused.size, warned: warned.length };
}

async function main([folder, count = "500"]: readonly string[]) {
  if (folder === undefined || !/^[1-9]\d*$/.test(count)) throw new Failure(USAGE);
  const repositories = repositoriesIn(resolve(process.env.INIT_CWD ?? ".", folder));
  if (repositories.length === 0) throw new Failure(`${folder} holds no repository. ${USAGE}`);
  const total = { repositories: 0, commits: 0, refused: 0, warned: 0 };
  for (const [name, repository] of repositories) {
    try {
      const { commits, refused, warned } = await replay(name, repository, Number(count));
      total.repositories++;
      total.commits += commits;
      total.refused += refused;
      total.warned += warned;
    } catch (error) {
      fail(`${name} is not counted: ${describeError(error)}`);
    }
  }
  const rate = ((total.refused / (total.commits || 1)) * 2000).toFixed(1);
  console.log(
    `${total.repositories} repositories, ${total.commits} commits: ${total.refused} refused (${rate} in 2,000), ${total.warned} with only warnings`,
  );
}

function fail(message: string) {
  console.error(message);
  process.exitCode = 2;
}

await main(process.argv.slice(2)).catch((error) => fail(describeError(error)));
