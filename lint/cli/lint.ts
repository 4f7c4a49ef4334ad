import { join } from "node:path";
import { type Command, Option } from "commander";
import type { Profile } from "../../rules/profiles.ts";
import type { LintRequest } from "../engine/lint.ts";
import { Survey } from "../engine/survey.ts";
import { foundTargets, type LintTarget, namedTargets } from "../engine/targets.ts";
import { workspaceAround } from "../handoffs/workspace.ts";
import { readHandoffFile, readHandoffStream } from "../markdown/input.ts";
import { shownPath } from "../report/finding.ts";
import { Failure } from "../system/failure.ts";
import { counted } from "../system/quote.ts";
import { type FormatOptions, printFindings } from "./findings.ts";
import { addExamples, addFormatOptions, profileOption, wholeNumber } from "./options.ts";
import { reportFailure, warn } from "./output.ts";
import { withProgress } from "./progress.ts";

const STDIN = "<stdin>";

interface Options extends FormatOptions {
  readonly profile?: Profile;
  readonly fix?: boolean;
  readonly now?: boolean;
  readonly quiet?: boolean;
  readonly maxWarnings?: number;
}

export function define(command: Command): void {
  command
    .description("check handoffs against the rules of their profile")
    .argument("[path...]", "files or folders, or - for stdin (default: every handoff in the repository)")
    .addOption(profileOption("the rules to apply, if not those of its location, name or headings"))
    .option("--fix", "make the safe fixes in place; a stamped file is left as it is")
    .option("--now", "also hold what the text says of git and of test runs against how things stand now")
    .addOption(new Option("--quiet", "report errors only").conflicts("maxWarnings"))
    .option("--max-warnings <count>", "exit 1 when there are more warnings than this", wholeNumber)
    .action(run);
  addFormatOptions(command);
  addExamples(
    command,
    "lint",
    "lint --fix .session/handoffs/pay-handoff-01.md",
    "lint --now /tmp/pay.md",
    "lint --profile notes --json - < draft.md",
  );
}

async function chooseTargets(
  paths: readonly string[],
  { fix, now }: Options,
  failures: unknown[],
): Promise<LintTarget[]> {
  if (paths.length === 0 && now)
    throw new Failure(
      "--now judges a handoff as if it were being written, which an older one is not. Name the file.",
    );
  if (paths.length === 0) return foundTargets(process.cwd(), (failure) => failures.push(failure));
  const named = await namedTargets(paths.filter((path) => path !== "-"));
  // A draft outside any repository is about the one that its author works in.
  const here =
    now && named.some(({ workspace }) => !workspace.repository)
      ? await workspaceAround(process.cwd())
      : undefined;
  const files = named.map((each) =>
    here?.repository && !each.workspace.repository ? { ...each, workspace: here } : each,
  );
  if (!paths.includes("-")) return files;
  if (fix) throw new Failure("--fix changes files in place, so it cannot take stdin. Name a file.");
  return [...files, { path: stdinPath(), workspace: await workspaceAround(process.cwd()) }];
}

function stdinPath(): string {
  return join(process.cwd(), STDIN);
}

async function fixed(request: LintRequest, survey: Survey): Promise<LintRequest> {
  const { fixHandoff } = await import("../engine/fix.ts");
  const { bytes, fixes, refusal } = await fixHandoff(request, survey);
  const name = shownPath(request.path, process.cwd());
  if (refusal) warn(`${name} was not fixed: ${refusal}.`);
  else if (fixes > 0) warn(`${name}: made ${counted(fixes, "fix", "fixes")}.`);
  return { ...request, bytes };
}

async function withClaims(request: LintRequest, { now }: Options): Promise<LintRequest> {
  if (!now && request.workspace.repository) return request;
  const { asOfNow, noticeUnchecked } = await import("../lifecycle/lint-now.ts");
  const judged = now ? asOfNow(request) : request;
  if (request.workspace.repository) return judged;
  return {
    ...request,
    moreFacts(outline) {
      noticeUnchecked(
        shownPath(request.path, process.cwd()),
        outline,
        "Run lint --now on it from the checkout that it is about.",
      );
      return judged.moreFacts?.(outline) ?? {};
    },
  };
}

async function run(paths: string[], options: Options): Promise<void> {
  const failures: unknown[] = [];
  const [targets, { checkSettings, lintHandoffs }] = await Promise.all([
    chooseTargets(paths, options, failures),
    import("../engine/lint.ts"),
  ]);
  await checkSettings(targets[0]?.workspace ?? (await workspaceAround(process.cwd())));
  const unlisted = failures.length;
  const survey = new Survey();
  async function* requests(show: (status: string) => void): AsyncGenerator<LintRequest> {
    for (const [index, target] of targets.entries()) {
      show(`linting ${index + 1} of ${targets.length}`);
      try {
        const bytes =
          target.path === stdinPath()
            ? await readHandoffStream(STDIN, process.stdin)
            : readHandoffFile(target.path);
        const request = { ...target, bytes, profile: options.profile };
        yield await withClaims(
          { ...(options.fix ? await fixed(request, survey) : request), errorsOnly: options.quiet },
          options,
        );
      } catch (error) {
        failures.push(error);
      }
    }
  }
  const results = await withProgress((show) => lintHandoffs(requests(show), (error) => failures.push(error)));
  const findings = results
    .flat()
    .map((each) => (each.file === stdinPath() ? { ...each, file: STDIN } : each));
  const files = targets.length - (failures.length - unlisted);
  if (files > 0 || failures.length === 0)
    printFindings({ findings, files }, options, targets[0]?.workspace.repository?.root);
  if (targets.length === 0 && process.stderr.isTTY) warn("no handoff was found.");

  const warnings = findings.filter(({ severity }) => severity === "warning").length;
  if (warnings > (options.maxWarnings ?? warnings)) {
    warn(`${counted(warnings, "warning")}, and --max-warnings allows ${options.maxWarnings}.`);
    process.exitCode = 1;
  }
  for (const failure of failures) reportFailure(failure, 2);
}
