import type { Detector, SecretSpan } from "../detector.ts";
import { isPassword } from "../values/judge.ts";
import { spanOf } from "./literal.ts";
import { bearsOut, kindOf, readName } from "./names.ts";

const LONGEST_FILE = 600;
const ONE_VALUE = /^\S+(?=\s*$)/;
/** `host:port:database:user:password`. */
const PGPASS_LINE = /(?<=^(?:[^\s:#]+:){4})\S+/gm;

/** A short file whose name says that all of it is a secret: `master.key`, `db_password.txt`, `.pgpass`. */
export const secretFiles: Detector = {
  keywords: [],
  places: ({ text }) => (text.length <= LONGEST_FILE ? [0] : []),
  find({ text, path = "" }): SecretSpan | SecretSpan[] | undefined {
    const name = path.replace(/^.*[/\\]/, "");
    if (/^\.?pgpass(?:\.conf)?$/.test(name))
      return [...text.matchAll(PGPASS_LINE)].flatMap(({ 0: value, index }) =>
        isPassword(value, "certain") ? spanOf({ value, start: index }, "password") : [],
      );
    const value = ONE_VALUE.exec(text)?.[0];
    const reading = value === undefined ? undefined : readName(name.replace(/\.txt$/, ""));
    if (value === undefined || !reading || reading.isVague) return undefined;
    return bearsOut(reading, value, "likely") ? spanOf({ value, start: 0 }, kindOf(reading)) : undefined;
  },
  examples: [],
  inFiles: {
    "config/master.key": "{hex:32}",
    "secrets/db_password.txt": "{password}\n",
    ".pgpass": "db.shop.test:5432:shop:app:{password}\n",
  },
  lookAlikes: ["{alnum:32}"],
};
