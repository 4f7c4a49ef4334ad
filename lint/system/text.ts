import { isUtf8 } from "node:buffer";
import { createRequire } from "node:module";

type Encoding = "utf8" | "utf16le" | "utf16be" | "windows1252";

/** Text without its byte-order mark, and what `encodeText` needs to give back the same bytes. */
export interface DecodedText {
  readonly text: string;
  readonly encoding: Encoding;
  readonly bom: boolean;
}

/** Git looks this far for a NUL byte before it calls a file binary. */
export const SNIFF_BYTES = 8000;

/** Loaded only for a file that is not UTF-8. */
function iconv(): typeof import("iconv-lite") {
  return createRequire(import.meta.url)("iconv-lite");
}

/** Judges by the first bytes alone, so the start of a large file is enough. */
export function isBinary(bytes: Uint8Array): boolean {
  return bytes.subarray(0, SNIFF_BYTES).includes(0) && utf16Order(bytes) === undefined;
}

/** Reads text however it was saved. Returns undefined for a binary file. */
export function decodeText(input: Uint8Array): DecodedText | undefined {
  if (isBinary(input)) return undefined;
  const bytes = Buffer.from(input.buffer, input.byteOffset, input.byteLength);
  // One stray byte in a UTF-8 file must not garble every other accent in it.
  const isMostlyUtf8 = isUtf8(bytes) || /[^\0-\x7f\uFFFD]/.test(bytes.toString("utf8", 0, 1 << 20));
  const encoding = utf16Order(bytes) ?? (isMostlyUtf8 ? "utf8" : "windows1252");
  const text = encoding === "utf8" ? bytes.toString() : iconv().decode(bytes, encoding, { stripBOM: false });
  const bom = text.startsWith("\uFEFF");
  return { text: bom ? text.slice(1) : text, encoding, bom };
}

export function encodeText({ text, encoding, bom }: DecodedText): Buffer {
  const whole = bom ? `\uFEFF${text}` : text;
  return encoding === "utf8" ? Buffer.from(whole) : iconv().encode(whole, encoding);
}

/** The order in which the start reads as a byte-order mark, or mostly as ASCII. Detection libraries misjudge short files. */
function utf16Order(bytes: Uint8Array): "utf16le" | "utf16be" | undefined {
  if (!bytes.subarray(0, 16).some((byte) => byte === 0 || byte === 0xfe)) return undefined;
  return (["utf16le", "utf16be"] as const).find((order) => {
    const start = new TextDecoder(order.replace("16", "-16"), { ignoreBOM: true }).decode(
      bytes.subarray(0, 512),
    );
    return (
      /^\uFEFF(?!\0)/.test(start) ||
      (start.match(/[\t-\r -~]/g)?.length ?? 0) >= Math.max(4, start.length * 0.85)
    );
  });
}
