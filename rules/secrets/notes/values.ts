// Elsewhere the scanner starts at a name for a secret, and reads on to its value. A note has too many ways to
// get from one to the other, and few words that could be a secret. So here it starts at those words, and reads back.

import { STAMP_OPENING } from "../../stamp.ts";
import { spanOf } from "../context/literal.ts";
import type { Detector, ScannedText } from "../detector.ts";
import { matchAt } from "../patterns.ts";
import { isRandom } from "../values/randomness.ts";
import { type Phrasing, phrasingAround } from "./phrasing.ts";

const WORD = /[^\s"'`()[\]{}<>|,;“”‘’«»→—–\u3000-\u9fff\uff00-\uffef]{7,}/;
const WORDS = new RegExp(WORD, "g");
const WORD_AT = new RegExp(WORD, "y");
const LONGEST = 400;
/** So many such words in so few characters are data, with no sentence among them. */
const [CROWD, CROWD_REACH] = [20, 400];

/** Emphasis, and each `name=` or `name:` before the value. */
const LABELS = /^[*~]*(?:\/?[\w.@\\*-]{1,80}[:=](?=[^=]{3}))*/;
const USER_AND_SLASH =
  /^(?!(?:hot|bug)?fix\/|feat(?:ure)?\/|chore\/|release\/|origin\/)[A-Za-z][\w.@-]{1,60}\/(?=[^/]+$)/;
/** The parameters of a link that no assignment shows to be secret. A badge's token is meant to be published. */
const SECRET_PARAMETER =
  /[?&](?<!(?:badge|\.svg|\.png).*)(?:token=(?=[\da-f]{8}-)|[\w-]{1,40}-bypass=|(?<=azurewebsites\.net\/api\/.*)code=)/i;
const CLOSING = /(?:[.:\\]|\*\*|~~){1,4}$/;

/** Where each word of a note starts that is long enough for a secret, and has a digit. */
function valuePlaces({ text, isNote, lineBreaks }: ScannedText): number[] {
  if (!isNote) return [];
  const places: number[] = [];
  const stampStart = text.lastIndexOf(STAMP_OPENING);
  const stampEnd = stampStart === -1 ? -1 : lineBreaks.next(stampStart);
  for (const { 0: word, index } of text.matchAll(WORDS)) {
    // A stamp is no sentence, and lists the hash of a file beside its name, whatever that is.
    if (index > stampStart && index < stampEnd) continue;
    const isCall = text[index + word.length] === "(";
    if (word.length > LONGEST || isCall || !/\d/.test(word)) continue;
    const parameter = SECRET_PARAMETER.exec(word);
    if (parameter) places.push(index + parameter.index + parameter[0].length);
    if (parameter || word.includes("://")) continue;
    const labels = LABELS.exec(word)?.[0].length ?? 0;
    const rest = word.slice(labels);
    const user = USER_AND_SLASH.exec(rest)?.[0].length ?? 0;
    // Base64 has slashes too.
    places.push(index + labels + (user > 0 && !isRandom(rest, 32) ? user : 0));
  }
  return places.filter((place, index) => place - (places[index - CROWD] ?? -CROWD_REACH) >= CROWD_REACH);
}

/** The word at one of those places, without the punctuation after it. An ellipsis stays: the value was cut short. */
function valueAt(text: string, at: number): string {
  const word = matchAt(WORD_AT, text, at)?.[0].split(/&(?=\w+=)/, 1)[0] ?? "";
  return word.endsWith("...") || word.endsWith("***") ? word : word.replace(CLOSING, "");
}

/** A detector's search among those words. Only a word that has a shape is worth reading its sentence for. */
export function amongValues<Shape>(
  kind: string,
  shapeOf: (value: string) => Shape | undefined,
  isSecret: (shape: Shape, phrasing: Phrasing, value: string) => boolean,
): Pick<Detector, "keywords" | "places" | "find"> {
  return {
    keywords: [],
    places: valuePlaces,
    find({ text }, start) {
      const value = valueAt(text, start);
      const shape = shapeOf(value);
      return shape && isSecret(shape, phrasingAround(text, start, start + value.length), value)
        ? { ...spanOf({ value, start }, kind), isWeak: true }
        : undefined;
    },
  };
}
