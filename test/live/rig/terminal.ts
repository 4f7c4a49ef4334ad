import { symlinkSync } from "node:fs";
import { expect, onTestFinished, vi } from "vitest";
import type { Folder } from "../../support/folder.ts";
import { type Program, type Reply, start } from "./session.ts";

const PATIENCE = { timeout: 60_000, interval: 250 };

/** Runs a shell line in a terminal, where the program's usual name starts the tests' own copy. */
export async function terminal(program: Program, checkout: Folder, replies: Reply[], line: string) {
  const place = checkout.folder(`${checkout.env.HOME}/..`);
  symlinkSync(program.path, place.at(`bin/${program.harness}`));
  const socket = ["-S", place.at("tmux")];
  const window = ["new-session", "-d", "-x", "200", "-y", "50", `${line}; echo "[ended]"; sleep 600`];
  const server = ["tmux", ...socket, "-f", "/dev/null", ...window, ";", "wait-for", "end"];
  const { heard, ended } = await start(program, checkout, replies, server);
  // With -N, a client out here never starts a server of its own, which would not be isolated.
  const tmux = (...args: string[]) => place.run("tmux", ["-N", ...socket, ...args]).output;
  const screen = () => tmux("capture-pane", "-p");
  onTestFinished(async () => {
    tmux("kill-server");
    await ended;
  });
  const shows = (text: string) => vi.waitFor(() => expect(screen(), screen()).toContain(text), PATIENCE);
  return {
    shows,
    /** Nothing answers a prompt for approval, so this fails if there is one. */
    async answered() {
      await vi.waitFor(() => expect(heard().answers.length, screen()).toBe(replies.length), PATIENCE);
      return heard();
    },
    async enter(text: string) {
      tmux("send-keys", "-l", text);
      await shows(text);
      tmux("send-keys", "Enter");
    },
  };
}
