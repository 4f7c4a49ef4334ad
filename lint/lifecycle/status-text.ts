import { basename } from "node:path";
import { styleText } from "node:util";
import { Ruler } from "../report/columns.ts";
import { counted, printable } from "../system/quote.ts";
import type { Lineage, Status } from "./status.ts";

export interface Screen {
  readonly columns: number;
  readonly color: boolean;
  /** The command that lists every handoff. */
  readonly listCommand: string;
}

type Style = Parameters<typeof styleText>[0];

const TITLES = ["LINEAGE", "GEN", "WORKTREE:BRANCH", "AGE", "STATE", "FILES", "ASKS"];
const [NAME, PLACE] = [0, 2];
const GAP = "  ";
/** A longer name gets a line of its own, since it is typed back and must stay whole. */
const WIDEST_NAME = 20;
/** With less room than this, the first task goes on a second line. */
const NARROWEST_TASK = 18;
const FRESHNESS = { fresh: "fresh", diverged: "changed", unstamped: "no stamp" } as const;
const STYLES: Readonly<Record<string, Style>> = {
  waiting: "yellow",
  "taken up": "green",
  fresh: "green",
  changed: "yellow",
};

export async function describeStatus(
  { lineages, omitted, ended, actions }: Status,
  screen: Screen,
  now: number,
): Promise<string[]> {
  const ruler = await Ruler.for(JSON.stringify([lineages, actions]));
  const paint = (style: Style, text: string): string =>
    screen.color ? styleText(style, text, { validateStream: false }) : text;
  const rest = [omitted > 0 && `${omitted} more`, ended > 0 && counted(ended, "earlier lineage")].filter(
    Boolean,
  );
  return [
    ...(lineages.length > 0
      ? table(lineages, ruler, screen.columns, paint, now)
      : ["No handoff is waiting."]),
    ...(rest.length > 0
      ? [paint("dim", `To see ${rest.join(" and ")}: ${printable(screen.listCommand)}`)]
      : []),
    ...actions.flatMap(({ message, command }) => [
      "",
      ...ruler.wrap(printable(message), screen.columns),
      `  ${paint("cyan", printable(command))}`,
    ]),
  ];
}

function table(
  lineages: readonly Lineage[],
  ruler: Ruler,
  columns: number,
  paint: (style: Style, text: string) => string,
  now: number,
): string[] {
  const rows = lineages.map((lineage) => cellsOf(lineage, now).map(printable));
  const fits = (cell: string, at: number): boolean => at !== NAME || ruler.widthOf(cell) <= WIDEST_NAME;
  const widths = TITLES.map((title, at) =>
    Math.max(title.length, ...rows.map(({ [at]: cell = "" }) => (fits(cell, at) ? ruler.widthOf(cell) : 0))),
  );
  const left = (): number => columns - widths.reduce((sum, width) => sum + width + GAP.length, 0);
  widths[PLACE] = Math.max(
    TITLES[PLACE]?.length ?? 0,
    (widths[PLACE] ?? 0) + Math.min(0, left() + GAP.length),
  );
  const isOneLine = left() >= NARROWEST_TASK;
  const line = (
    cells: readonly string[],
    styleOf: (cell: string, at: number) => Style | undefined,
    task: string,
  ): string =>
    [
      ...cells.map((cell, at) => {
        const [text, style] = [ruler.truncate(cell, widths[at] ?? 0), styleOf(cell, at)];
        return (style ? paint(style, text) : text) + ruler.padding(text, widths[at] ?? 0);
      }),
      isOneLine ? task : "",
    ]
      .join(GAP)
      .trimEnd();
  return [
    line(TITLES, () => "dim", paint("dim", "FIRST TASK")),
    ...rows.flatMap((cells, row) => {
      const [name = ""] = cells;
      const task = printable(lineages[row]?.firstTask ?? "");
      const styleOf = (cell: string, at: number): Style | undefined =>
        at === NAME ? "bold" : at > PLACE ? STYLES[cell] : undefined;
      return [
        ...(fits(name, NAME) ? [] : [paint("bold", name)]),
        line(fits(name, NAME) ? cells : cells.with(NAME, ""), styleOf, ruler.truncate(task, left())),
        ...(isOneLine || task === "" ? [] : [paint("dim", GAP + ruler.truncate(task, columns - GAP.length))]),
      ];
    }),
  ];
}

function cellsOf(lineage: Lineage, now: number): string[] {
  const { name, generation, worktree, worktreeGone, branch, written, state, freshness, questions } = lineage;
  const place = [worktreeGone ? "(gone)" : worktree && basename(worktree), branch].filter(Boolean).join(":");
  const files = freshness ? FRESHNESS[freshness] : "unknown";
  return [
    name,
    String(generation),
    place || "-",
    shortAge(now - Date.parse(written)),
    state.replace("-", " "),
    files,
    String(questions || "-"),
  ];
}

function shortAge(milliseconds: number): string {
  const minutes = Math.floor(milliseconds / 60_000);
  if (minutes < 120) return minutes < 1 ? "now" : `${minutes}m`;
  return minutes < 48 * 60 ? `${Math.floor(minutes / 60)}h` : `${Math.floor(minutes / (24 * 60))}d`;
}
