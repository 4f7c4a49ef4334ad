import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { errorCode, Failure } from "./failure.ts";
import { notice } from "./notice.ts";

const PATIENCE_MS = 10 * 60_000;
const QUIET_WAIT_MS = 2000;
/** A holder touches its claim this often. One that cannot be looked up, and misses several beats, is dead. */
const HEARTBEAT_MS = 1000;
const SILENCE_MS = 6 * HEARTBEAT_MS;
/** The process id, and on Linux its namespace and start time, which tell it from another with the same id. */
const CLAIM_NAME = /^v1-(?<pid>\d+)-[0-9a-z]+?(?:z(?<namespace>\d+)z(?<start>\d+))?@(?<host>.*)$/;

/**
 * Runs `work` while no other process holds the lock that `folder` stands for.
 *
 * Each contender drops a claim of its own into the folder, and holds the lock if it then finds no other.
 * No name is ever shared, so clearing a dead process's claim cannot take the lock from a live one.
 */
export async function withLock<T>(folder: string, work: () => T | Promise<T>): Promise<T> {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const identity = startTime("self") === undefined ? "" : `z${pidNamespace()}z${startTime("self")}`;
  const own = `v1-${process.pid}-${Math.random().toString(36).slice(2)}${identity}@${thisHost()}`;
  const claim = join(folder, own);
  const began = Date.now();
  const rivals = (): string[] => readdirSync(folder).filter((name) => name !== own && isLive(folder, name));
  const heartbeat = setInterval(
    () => existsSync(claim) && utimesSync(claim, new Date(), new Date()),
    HEARTBEAT_MS,
  );
  try {
    for (let hasTold = false; ; ) {
      const [holder] = rivals();
      if (holder === undefined) {
        writeFileSync(claim, "");
        if (rivals().length === 0) return await work();
        rmSync(claim);
      } else if (!hasTold && Date.now() - began > QUIET_WAIT_MS) {
        notice(`waiting for process ${CLAIM_NAME.exec(holder)?.groups?.pid}, which holds the lock ${folder}`);
        hasTold = true;
      }
      if (Date.now() - began > PATIENCE_MS) {
        throw new Failure(
          `gave up waiting for the lock ${folder}. If nothing else is running, delete that folder.`,
        );
      }
      await new Promise((wake) => setTimeout(wake, 5 + Math.random() * 45));
    }
  } finally {
    clearInterval(heartbeat);
    rmSync(claim, { force: true });
  }
}

export function isRunning(pid: number): boolean {
  try {
    process.kill(pid, 0);
    return true;
  } catch (error) {
    return errorCode(error) === "EPERM";
  }
}

/** Clears a claim whose owner is gone. */
function isLive(folder: string, name: string): boolean {
  const { pid, namespace, start, host } = CLAIM_NAME.exec(name)?.groups ?? {};
  const touched = statSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs;
  if (pid === undefined || touched === undefined) return false;
  // In another sandbox, or on another machine, the id means nothing here.
  const isNeighbour = host === thisHost() && (namespace === undefined || namespace === pidNamespace());
  const isSurelyItself = isNeighbour && start !== undefined && startTime(pid) === start;
  const mayBeSilentFor = isNeighbour && start === undefined ? PATIENCE_MS : SILENCE_MS;
  const live =
    isSurelyItself || ((!isNeighbour || isRunning(Number(pid))) && Date.now() - touched < mayBeSilentFor);
  if (!live) rmSync(join(folder, name), { force: true });
  return live;
}

function thisHost(): string {
  return encodeURIComponent(hostname());
}

function pidNamespace(): string {
  return fromProc(() => /\d+/.exec(readlinkSync("/proc/self/ns/pid"))?.[0]) ?? "0";
}

/** The 22nd field, counted past the program's name, which may hold spaces. */
function startTime(pid: string): string | undefined {
  return fromProc(
    () =>
      readFileSync(`/proc/${pid}/stat`, "latin1")
        .replace(/^.*\) /s, "")
        .split(" ")[19],
  );
}

function fromProc(read: () => string | undefined): string | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
