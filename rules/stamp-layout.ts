// Stamps hold a hash of what `withoutLayout` returns. Changing it would make stamped handoffs read as edited.

const FENCE = /^(?:[\s>]|[-*+] |\d{1,9}[.)] )*(`{3,}(?=[^`]*$)|~{3,})/;
/** A rule, a heading's underline or a table's delimiter. */
const DRAWN_LINE = /^[\s>|:*_=+-]*$/;
const LINE_MARKERS = /^(?:[\s>]|(?:[-*+]|\d{1,9}[.)]|#{1,6})(?=\s|$))+| #{1,6} ?$/g;
const ENTITY = /&(?:#x([\da-f]{1,5})|#(\d{1,6})|(amp|lt|gt|nbsp|quot));/gi;
const NAMED: Readonly<Record<string, string>> = { amp: "&", lt: "<", gt: ">", nbsp: " ", quot: '"' };
/** A bare address, which a formatter may put in angle brackets or turn into a link to itself. */
const AUTOLINK =
  /<((?:https?:\/\/|[\w.+-]{1,64}@)[^\s<>]{1,2000})>|\[([^\s[\]]{1,300})\]\((?:https?:\/\/|mailto:)?\2\)/g;
/** Words, and every sign but those of emphasis, code, tables and quotation. A star in a glob is no emphasis. */
const IN_PROSE = /[\p{L}\p{M}\p{N}]+(?:_[\p{L}\p{M}\p{N}]+)*|(?<=[`/])\*(?=\.\w)|[^\s*_`|'"]/gu;
/** Formatters of embedded code move brackets, commas and the like, so only the signs that turn its meaning count. */
const IN_CODE = /[\p{L}\p{M}\p{N}_]+|[-+*!?%/&.<>=$@#~^]/gu;

function proseWords(line: string): string[] {
  const text = line
    .replace(LINE_MARKERS, "")
    .replaceAll("\\", "")
    .replace(ENTITY, (_, hex?: string, decimal?: string, name = "") =>
      hex || decimal
        ? String.fromCodePoint(hex ? Number.parseInt(hex, 16) : Number(decimal))
        : (NAMED[name.toLowerCase()] ?? ""),
    )
    .replace(AUTOLINK, "$1$2");
  return DRAWN_LINE.test(line) ? [] : (text.match(IN_PROSE) ?? []);
}

/** The words of a markdown text, without what a formatter changes: wrapping, markers, emphasis, escapes and padding. */
export function withoutLayout(markdown: string): string {
  let open: string | undefined;
  const lines = markdown.normalize().split(/\r\n?|\n/);
  return lines
    .flatMap((line) => {
      const fence = FENCE.exec(line)?.[1];
      if (fence === undefined || (open !== undefined && !fence.startsWith(open)))
        return open === undefined ? proseWords(line) : (line.replace(/^[\s>]+/, "").match(IN_CODE) ?? []);
      open = open === undefined ? fence : undefined;
      return line.slice(line.indexOf(fence) + fence.length).match(IN_CODE) ?? [];
    })
    .join(" ");
}
