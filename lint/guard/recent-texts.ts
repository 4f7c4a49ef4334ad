const MOST_CHARACTERS = 16 * 1024 * 1024;

/** The texts of the blobs that were read last. In a history, one of them is most often the next blob's parent. */
export class RecentTexts {
  readonly #texts = new Map<string, string>();
  #characters = 0;

  get(blob: string): string | undefined {
    return this.#texts.get(blob);
  }

  add(blob: string, text: string): void {
    if (this.#texts.has(blob)) return;
    this.#texts.set(blob, text);
    this.#characters += text.length;
    for (const [oldest, { length }] of this.#texts) {
      if (this.#characters <= MOST_CHARACTERS) break;
      this.#texts.delete(oldest);
      this.#characters -= length;
    }
  }
}
