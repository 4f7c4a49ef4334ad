import { checkoutAbove } from "../handoffs/workspace.ts";
import { describeError } from "../system/failure.ts";
import type { Fields } from "../system/json.ts";
import { printable } from "../system/quote.ts";
import { ADAPTERS, HARNESSES, type Harness, isInstalled } from "./harness.ts";
import { holdContext, releaseContext } from "./held-context.ts";
import type { Answer, HookEvent } from "./hook-event.ts";
import { eventOf, sessionOf, stageOf } from "./payload.ts";
import { respond } from "./respond.ts";
import type { HookCheck } from "./upkeep.ts";

/** Claude Code takes 10,000 characters of context, and an agent near its limit has less to spare. */
const LONGEST_TEXT = 8000;

interface Output {
  /** The JSON for the harness, if there is anything to say. */
  readonly reply: string | undefined;
  /** For the harness's log. */
  readonly log: readonly string[];
}

interface HookOptions {
  readonly checkpoints: boolean;
  readonly checkHooks: HookCheck;
}

const SILENCE: Output = { reply: undefined, log: [] };

/** Answers one payload. `owner` is the harness whose hooks were run, which need not be the one that ran them. */
export async function answerPayload(
  owner: Harness,
  sent: Fields,
  { checkpoints, checkHooks }: HookOptions,
): Promise<Output> {
  const harness = senderOf(owner, sent);
  const adapter = ADAPTERS[harness];
  const payload = adapter.normalize?.(sent) ?? sent;
  const [stage, event] = [stageOf(adapter, payload), eventOf(adapter, payload)];
  if (event === undefined) return SILENCE;
  const session = sessionOf(harness, adapter, payload);
  // Its own hooks get the same event.
  if (harness !== owner && isInstalled(checkoutAbove(process.cwd()) ?? session.cwd, harness)) return SILENCE;

  const answerEvent = async (): Promise<Answer> => {
    const upkeep = needsUpkeep(event)
      ? await (await import("./upkeep.ts")).doUpkeep(event, session, checkHooks)
      : {};
    const response = await respond(event, session, checkpoints);
    const answer = {
      ...response,
      context: [upkeep, response].flatMap(({ context = [] }) => context),
      warnings: [upkeep, response].flatMap(({ warnings = [] }) => warnings),
    };
    if (event.kind === "worktree-left" || (stage === "beforeTool" && !adapter.takesContextBeforeTool))
      return holdContext(answer, session);
    return stage === "afterTool" && !session.isSubagent ? releaseContext(answer, session) : answer;
  };
  const answer = await answerEvent().catch(
    (error: unknown): Answer => ({ warnings: [`nothing was checked: ${describeError(error)}`] }),
  );
  const [objection, context, warning] = [answer.objection, answer.context, answer.warnings].map(asText);
  const eventName = String(payload.hook_event_name);
  const reply = JSON.stringify(adapter.reply({ stage, eventName, objection, context, warning }));
  return {
    reply: reply === "{}" ? undefined : reply,
    log: [...(answer.warnings ?? []), ...(answer.remarks ?? [])],
  };
}

function needsUpkeep(event: HookEvent): boolean {
  return event.kind === "after-command"
    ? event.command.includes("handoff-guard")
    : ["start", "stop"].includes(event.kind);
}

/** Claude Code's hooks are the ones that other harnesses load beside their own. */
function senderOf(owner: Harness, payload: Fields): Harness {
  return (owner === "claude" && HARNESSES.find((each) => ADAPTERS[each].recognizes?.(payload))) || owner;
}

function asText(lines: readonly string[] = []): string | undefined {
  if (lines.length === 0) return undefined;
  return `handoff-guard: ${lines.map(printable).join("\n")}`.slice(0, LONGEST_TEXT);
}
