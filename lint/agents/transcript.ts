import { closeSync, openSync, readSync, statSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { causeOf, Failure } from "../system/failure.ts";
import { type Fields, fieldsOf, parseJson } from "../system/json.ts";
import { isFile } from "../system/stats.ts";
import { savedLines } from "./claims.ts";

const TAIL_BYTES = 4 * 1024 * 1024;
const PATIENCE_MS = 2000;
const POLL_MS = 20;

/** What the agent did since the owner last spoke, as far as the end of the transcript shows. */
export interface Turn {
  readonly saved: readonly string[];
  readonly lastMessage: string | undefined;
  /** In milliseconds. */
  readonly started: number | undefined;
}

/** What matters of a transcript, in words that belong to no harness. */
export type TranscriptItem =
  | { readonly kind: "prompt"; readonly time: unknown }
  | { readonly kind: "message"; readonly text: string }
  | { readonly kind: "call"; readonly id: unknown; readonly input: unknown }
  | { readonly kind: "result"; readonly id: unknown; readonly output: unknown };

export type TranscriptLineReader = (entry: Fields) => TranscriptItem[];

/** Waits, though not for long, until a transcript that is written in batches has a line from `time` or later. */
export async function awaitTranscript(path: string, time: number): Promise<void> {
  const hasCaughtUp = (): boolean => {
    const lastWholeLine = readTail(path).split("\n").at(-2) ?? "";
    return Date.parse(String(fieldsOf(parseJson(lastWholeLine)).timestamp)) >= time;
  };
  const deadline = Date.now() + PATIENCE_MS;
  while (!(isFile(path) && hasCaughtUp()) && Date.now() < deadline) await setTimeout(POLL_MS);
}

/** Reads a file of JSON lines from its end. No harness's format is a contract, so a strange line is skipped. */
export function readTurn(path: string, readLine: TranscriptLineReader): Turn {
  const latestFirst: TranscriptItem[] = [];
  let started = Number.NaN;
  for (const line of readTail(path).split("\n").reverse()) {
    const items = readLine(fieldsOf(parseJson(line)));
    const prompt = items.find((item) => item.kind === "prompt");
    if (prompt) {
      started = Date.parse(String(prompt.time));
      break;
    }
    latestFirst.push(...items.reverse());
  }
  return {
    saved: savedIn(latestFirst),
    lastMessage: latestFirst.find((item) => item.kind === "message")?.text,
    started: Number.isNaN(started) ? undefined : started,
  };
}

/** A `saved:` line that another command printed, as `cat` of a manual does, is no claim. */
function savedIn(items: readonly TranscriptItem[]): string[] {
  const foreign = items
    .filter((item) => item.kind === "call")
    .filter(({ input }) => !/\bwrite\b|\bwrite_stdin\b/.test(JSON.stringify(input ?? "")));
  const foreignIds = new Set(foreign.flatMap(({ id }) => id ?? []));
  return items
    .flatMap((item) => {
      if (item.kind === "message") return [item.text];
      return item.kind === "result" && !foreignIds.has(item.id ?? "") ? textsIn(item.output) : [];
    })
    .flatMap(savedLines);
}

/** Codex may wrap a command's output in JSON once more. */
function textsIn(value: unknown): string[] {
  if (typeof value === "string")
    return value.startsWith("{") ? [value, ...textsIn(parseJson(value))] : [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(textsIn) : [];
}

function readTail(path: string): string {
  try {
    const stats = statSync(path);
    if (!stats.isFile()) throw new Failure("it is not a file");
    const tail = Buffer.allocUnsafe(Math.min(stats.size, TAIL_BYTES));
    const descriptor = openSync(path, "r");
    try {
      return tail.toString("utf8", 0, readSync(descriptor, tail, 0, tail.length, stats.size - tail.length));
    } finally {
      closeSync(descriptor);
    }
  } catch (error) {
    throw new Failure(`cannot read the transcript ${path}: ${causeOf(error)}`);
  }
}
