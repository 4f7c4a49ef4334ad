/** Measures text in a terminal's columns, of which a CJK character takes two. */
export class Ruler {
  readonly widthOf: (text: string) => number;
  readonly #split: (text: string) => Iterable<string>;

  /** A ruler for pieces of this text. Unicode's tables take as long to load as Node does to start, and ASCII needs none. */
  static async for(text: string): Promise<Ruler> {
    if (Buffer.byteLength(text) === text.length)
      return new Ruler(
        ({ length }) => length,
        (ascii) => ascii,
      );
    const graphemes = new Intl.Segmenter();
    return new Ruler((await import("string-width")).default, (each) =>
      Array.from(graphemes.segment(each), ({ segment }) => segment),
    );
  }

  private constructor(widthOf: Ruler["widthOf"], split: (text: string) => Iterable<string>) {
    this.widthOf = widthOf;
    this.#split = split;
  }

  truncate(text: string, columns: number): string {
    if (this.widthOf(text) <= columns) return text;
    let kept = "";
    for (const character of this.#split(text)) {
      if (this.widthOf(kept + character) >= columns) break;
      kept += character;
    }
    return `${kept.trimEnd()}…`;
  }

  /** The spaces that fill the columns after a text. */
  padding(text: string, columns: number): string {
    return " ".repeat(Math.max(0, columns - this.widthOf(text)));
  }

  /** Breaks a sentence at its spaces alone, so that no path or id is ever split. */
  wrap(sentence: string, columns: number): string[] {
    const lines: string[] = [];
    for (const word of sentence.split(" ")) {
      const longer = `${lines.at(-1)} ${word}`;
      if (lines.length > 0 && this.widthOf(longer) <= columns) lines[lines.length - 1] = longer;
      else lines.push(word);
    }
    return lines;
  }
}
