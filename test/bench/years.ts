import { setTimeout } from "node:timers/promises";
import { BIN, type Folder } from "../support/folder.ts";
import { largeHandoff } from "./handoffs.ts";
import { bareNode, command, ms, type Row, race, times } from "./measure.ts";

/** A project after years of handoffs. Each is stamped and of another lineage, so that all are open. */
export function agedProject(place: Folder, handoffs: number, worktrees: number) {
  const primary = place.repository(`aged-${handoffs}-${worktrees}`, { "package.json": "{}\n" });
  primary.cli(["init", "--agent", "claude"]);
  primary.git("add", "--all");
  primary.commit({});
  for (let index = 0; index < worktrees; index++) primary.worktree(`${primary.path}-${index}`);
  const written = primary.cli(["write", "--session", "first", "--json"], { input: writable(primary) });
  const { saved } = JSON.parse(written.stdout);
  if (saved === null) throw new Error(`write refused the benchmark's handoff:\n${written.output}`);
  const text = primary.read(saved);
  for (let index = 1; index < handoffs; index++)
    primary.write(`.session/handoffs/s${index}-handoff-01.md`, text.replace('"first"', `"s${index}"`));
  return primary;
}

/** With this checkout's own commit, so that the checks against git have work to do. */
function writable(checkout: Folder) {
  const commit = checkout.git("rev-parse", "--short", "HEAD");
  const claim = `- Commit \`${commit}\` is local only, on branch \`main\`.\n`;
  return largeHandoff(0).replace(/^#+ \W*2\b.*\n\n/m, (heading) => `${heading}${claim}\n`);
}

/** The commands whose work could grow with a repository's age. */
export async function benchYears(place: Folder): Promise<Row[]> {
  const [usual, old, wide] = [
    agedProject(place, 500, 10),
    agedProject(place, 5000, 10),
    agedProject(place, 500, 100),
  ];
  // A file is not trusted to its stat data until it is two seconds old.
  await setTimeout(2100);
  const cli = (folder: Folder, ...args: string[]) => command(folder, [process.execPath, BIN, ...args]);
  const start = (folder: Folder) => {
    const input = JSON.stringify({
      session_id: "bench",
      cwd: folder.path,
      hook_event_name: "SessionStart",
      source: "startup",
    });
    const { hooks } = JSON.parse(folder.read(".claude/settings.json"));
    return command(folder, ["sh", "-c", hooks.SessionStart[0].hooks[0].command], [0], { input });
  };
  const trials = {
    node: bareNode(place),
    start: start(usual),
    startOld: start(old),
    list: cli(usual, "list"),
    status: cli(usual, "status"),
    doctor: cli(usual, "doctor"),
    doctorWide: cli(wide, "doctor"),
  };
  const first = race(1, trials);
  const time = race(11, trials);
  const input = writable(usual);
  const writing = race(11, {
    node: bareNode(place),
    write: command(usual, [process.execPath, BIN, "write", "--session", "bench"], [0], { input }),
  });
  const row = (work: string, total: number, most: number, base = time.node, unit = "Node"): Row => ({
    work,
    result: `${ms(total)}: ${times(total / base)} ${unit}`,
    target: `≤ ${most}×`,
    met: total <= most * base,
  });
  return [
    row("A session's start, with 500 handoffs", time.start, 5),
    row("The same with 5,000", time.startOld, 2, time.start, "that"),
    row("`list` of 500, nothing changed", time.list, 8),
    row("`status` of the same", time.status, 8),
    { work: "The first `list`, which lints all 500", result: ms(first.list) },
    row("`doctor`, with 10 worktrees and 500 handoffs", time.doctor, 12),
    row("The same with 100 worktrees", time.doctorWide, 4, time.doctor, "that"),
    row("`write` of 12 KB beside 500, with every check against git", writing.write, 8, writing.node),
  ];
}
