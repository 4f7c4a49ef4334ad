export const MASK = "[secret]";

/** Whether a name is the one that was stored, perhaps with a mask in it. */
export function fitsMasked(name: string | null | undefined, stored: string | null): boolean {
  if (!name || !stored) return name === stored;
  const [start = "", ...rest] = stored.split(MASK);
  return rest.length === 0 ? name === stored : name.startsWith(start) && name.endsWith(rest.at(-1) ?? "");
}

/** The only one of `names` that a stored name fits, or else that name as it was stored. */
export function unmasked(stored: string, names: () => readonly string[]): string {
  const [only, other] = stored.includes(MASK) ? names().filter((name) => fitsMasked(name, stored)) : [];
  return only === undefined || other !== undefined ? stored : only;
}
