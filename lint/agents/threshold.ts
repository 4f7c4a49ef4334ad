import { existsSync, rmSync } from "node:fs";
import { Failure } from "../system/failure.ts";
import { type Fields, fieldsOf } from "../system/json.ts";
import type { Answer, Session } from "./hook-event.ts";
import { markOnce, sessionFile } from "./session-state.ts";
import { repositoryOf } from "./workspaces.ts";

// Only the status line learns how full the window is, and it cannot speak to the agent. So it leaves a
// mark, and the owner's next prompt brings the offer.

const INPUT_TOKENS = ["input_tokens", "cache_creation_input_tokens", "cache_read_input_tokens"];
const OFFER =
  "the context window is past the owner's threshold. Unless the rest of the work fits, offer in one sentence to write a handoff (the session-handoff skill). Write none unless the owner agrees, and do not offer again.";

interface Threshold {
  readonly amount: number;
  readonly unit: "percent" | "tokens";
}

export function parseThreshold(written: string): Threshold {
  const [, digits, ending = ""] = /^(\d+(?:\.\d+)?)([%km]?)$/i.exec(written) ?? [];
  const amount = Number(digits) * ({ k: 1e3, m: 1e6 }[ending.toLowerCase()] ?? 1);
  if (/^%?$/.test(ending) && amount > 0 && amount < 100) return { amount, unit: "percent" };
  if (ending !== "%" && amount >= 1000) return { amount, unit: "tokens" };
  throw new Failure(
    `"${written}" is no context threshold. Give a share of the window, such as 60%, or a number of tokens, such as 500k.`,
  );
}

/** Takes the payload of Claude Code's status line. */
export function watchContext(payload: Fields, session: Session, { amount, unit }: Threshold): void {
  const window = fieldsOf(payload.context_window);
  const percent = Number(window.used_percentage ?? 0);
  const counted = INPUT_TOKENS.reduce(
    (sum, name) => sum + Number(fieldsOf(window.current_usage)[name] ?? 0),
    0,
  );
  const tokens = counted || (percent / 100) * Number(window.context_window_size ?? 0);
  const isPast = (unit === "percent" ? percent : tokens) >= amount;
  const repository = isPast && session.id !== undefined ? repositoryOf(session) : undefined;
  if (repository && !existsSync(sessionFile(repository, session, "offered")))
    markOnce(repository, session, "due");
}

export function offerHandoff(session: Session): Answer {
  const repository = repositoryOf(session);
  if (repository === undefined) return {};
  const due = sessionFile(repository, session, "due");
  if (!existsSync(due)) return {};
  const isFirst = markOnce(repository, session, "offered");
  rmSync(due, { force: true });
  return isFirst ? { context: [OFFER] } : {};
}
