const SHOWN_ITEMS = 8;

/** A list short enough for an agent's context. */
export function listed(items: readonly string[]): string[] {
  const lines = [...new Set(items)].map((item) => `- ${item}`);
  const rest = lines.length - SHOWN_ITEMS;
  return rest > 0 ? [...lines.slice(0, SHOWN_ITEMS), `- and ${rest} more`] : lines;
}
