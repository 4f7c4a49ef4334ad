/** The bytes of base64 or base64url text, one character each. Empty where the text is neither. */
export function decodeBase64(text: string): string {
  const standard = text
    .replaceAll("-", "+")
    .replaceAll("_", "/")
    .replace(/={1,2}$/, "");
  return standard.length % 4 !== 1 && /^[A-Za-z0-9+/]*$/.test(standard) ? atob(standard) : "";
}

/** The text that a value encodes, if it is base64 of printable text. Random bytes hardly ever are. */
export function decodeBase64Text(value: string): string | undefined {
  const decoded = decodeBase64(value);
  return /^[\t\n\r -~]{6,}$/.test(decoded) ? decoded : undefined;
}
