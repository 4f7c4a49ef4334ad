import { type ContractName, mayEndChain, parseContractName } from "../../rules/names.ts";
import { findStamp } from "../../rules/stamp.ts";
import { fieldsOf } from "../system/json.ts";
import { fileName } from "../system/paths.ts";
import { readIfPresent } from "../system/read.ts";
import { decodeText } from "../system/text.ts";

/** The contract handoffs after which their own session, or their successor, has written another. */
export function followedInLineage(paths: readonly string[]): Set<string> {
  const names = paths.flatMap((path) => {
    const name = parseContractName(fileName(path));
    return name ? [{ path, ...name }] : [];
  });
  const restartable = new Set(names.filter(mayEndChain).map(({ base }) => base));
  const handoffs = names.map((name) => ({
    ...name,
    author: name.session === name.base && restartable.has(name.base) ? stampedAuthor(name) : name.session,
  }));
  const latest = new Map<string, number>();
  for (const { author, number } of handoffs) latest.set(author, Math.max(number, latest.get(author) ?? 0));
  const followed = handoffs.filter(
    ({ author, number, successor }) => latest.has(successor) || latest.get(author) !== number,
  );
  return new Set(followed.map(({ path }) => path));
}

/** A name that started again from the base no longer says which session wrote it, but its stamp does. */
function stampedAuthor({ path, session }: ContractName & { path: string }): string {
  const bytes = readIfPresent(path);
  const stamped = fieldsOf(findStamp((bytes && decodeText(bytes)?.text) ?? "")?.json).session;
  return typeof stamped === "string" ? stamped : session;
}
