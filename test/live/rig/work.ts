// What the scripted model does, in the words of the skill.
import type { Folder } from "../../support/folder.ts";
import { sampleHandoff } from "../../support/guarded.ts";
import { guard } from "./session.ts";

export const HANDOFF = ".session/handoffs/search-handoff-01.md";
export const NOTES = ".session/notes.txt";
export const FIRST_TASK = "Make the search index rebuild without downtime.";

export const WRITE_NOTES = `mkdir -p .session && echo private > ${NOTES}`;
export const COMMIT_NOTES = `git add -f ${NOTES} && git commit -m Notes`;
export const COMMIT_SESSION = `${WRITE_NOTES} && ${COMMIT_NOTES}`;

export function writeCommand(text: string) {
  return `git handoff-guard write --session search <<'END'\n${text}END`;
}

/** Leaves the handoff of an earlier session in `checkout`. */
export function handOver(checkout: Folder, harness: string) {
  const text = sampleHandoff(checkout.path).replace("Claude Code", harness);
  guard(checkout, ["write", "--session", "search"], text);
}

export function openHandoffs(checkout: Folder): string[] {
  return JSON.parse(guard(checkout, ["list", "--json"])).handoffs.map(({ path }) => path);
}

/** An empty `origin`, in a folder that git ignores and that even a sandboxed push could write to. */
export function addRemote(primary: Folder) {
  const remote = primary.folder("node_modules/remote.git");
  remote.git("init", "-q", "--bare");
  primary.git("remote", "add", "origin", remote.path);
  return remote;
}
