// Secrets for tests, built at run time from a seed, so that none is ever committed.

const LOWER = "abcdefghijklmnopqrstuvwxyz";
const UPPER = LOWER.toUpperCase();
const DIGITS = "0123456789";
const ALNUM = LOWER + UPPER + DIGITS;

const ALPHABETS: Record<string, string> = {
  alnum: ALNUM,
  letters: LOWER + UPPER,
  digits: DIGITS,
  lower: LOWER + DIGITS,
  upper: UPPER + DIGITS,
  hex: `${DIGITS}abcdef`,
  HEX: `${DIGITS}ABCDEF`,
  base32: `${UPPER}234567`,
  bech32: "QPZRY9X8GF2TVDW0S3JN54KHCE6MUA7L",
  base64: `${ALNUM}+/`,
  base64url: `${ALNUM}-_`,
  x: "x",
  X: "X",
};

const WORDS = `maple harbor tiger winter falcon coffee dragon sunset pepper rocket monkey summer orange
  castle silver verano gatito madrid futbol flamengo saudade praia walnut thunder biscuit`.split(/\s+/);

export type Random = () => number;

/** Numbers in [0, 1), the same for the same seed (mulberry32). */
export function seeded(seed: number): Random {
  let state = seed;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

export function pick<T>(random: Random, choices: ArrayLike<T>): T {
  return choices[Math.floor(random() * choices.length)] as T;
}

function draw(random: Random, alphabet: string, length: number): string {
  return Array.from({ length }, () => pick(random, alphabet)).join("");
}

/** A password as people make them up. `symbols` are those that its surroundings can hold. */
function humanPassword(random: Random, symbols: string): string {
  const word = () => pick(random, WORDS);
  const capital = () => word().replace(/^./, (first) => first.toUpperCase());
  const number = () => pick(random, [draw(random, DIGITS, 2), `20${draw(random, "12", 2)}`]);
  const symbol = () => pick(random, symbols);
  return pick(random, [
    () => capital() + number() + symbol(),
    () => capital() + symbol() + number(),
    () => capital() + capital() + number(),
    () => word() + number(),
    () => word() + symbol() + capital() + number(),
    () => `${word()}-${word()}-${number()}`,
    () => capital().replace(/a/g, "4").replace(/e/g, "3").replace(/o/g, "0") + symbol() + number(),
    () => draw(random, UPPER, 2) + draw(random, LOWER, 2) + symbol() + draw(random, ALNUM, 8) + number(),
  ])();
}

const base64url = (value: object) => Buffer.from(JSON.stringify(value)).toString("base64url");

const armour = (edge: string, type: string) =>
  `-----${edge} ${type && `${type} `}PRIVATE KEY${type === "PGP" ? " BLOCK" : ""}-----`;

/** What `{encoded:…}` gives in base64. */
const ENCODED: Record<string, string> = {
  url: "postgres://app:{alnum:20}@db.internal/shop",
  key: "{begin}\n{base64:64}\n{base64:64}\n{end}\n",
  docker: '{"auths":{"registry.shop.test":{"auth":"{basic}"}}}',
  token: "ghp_{alnum:36}\n",
  greeting: "Ask the {word} team for the password.",
};

const BUILDERS: Record<string, (random: Random, argument: string) => string> = {
  word: (random) => pick(random, WORDS),
  abc: (_, length) => (LOWER + DIGITS).repeat(4).slice(0, Number(length)),
  begin: (_, type) => armour("BEGIN", type),
  end: (_, type) => armour("END", type),
  password: (random) => humanPassword(random, "!@#$%&*?_+"),
  strongPassword: (random) =>
    `${pick(random, WORDS).replace(/^./, (first) => first.toUpperCase())}${draw(random, DIGITS, 3)}${pick(random, "!#$&")}`,
  urlPassword: (random) => humanPassword(random, "!$*_-"),
  uuid: (random) => [8, 4, 4, 4, 12].map((length) => draw(random, `${DIGITS}abcdef`, length)).join("-"),
  basic: (random) => btoa(`${pick(random, WORDS)}:${humanPassword(random, "!#")}`),
  encoded: (random, name) => btoa(fill(ENCODED[name] ?? "", random)),
  jwt: (random, role) =>
    [
      base64url({ alg: "HS256", typ: "JWT" }),
      base64url({
        iss: role === "localhost" ? "http://localhost:5000" : role ? "supabase" : "shop",
        role,
        sub: draw(random, ALNUM, 12),
        exp: 2000000000,
      }),
      draw(random, `${ALNUM}-_`, 43),
    ].join("."),
};

/**
 * Fills a template's slots: `{hex:32}` and the other alphabets above, `{password}`, `{urlPassword}`,
 * `{uuid}`, `{jwt}` and the other builders. Other braces stay as they are.
 */
export function fill(template: string, seed: number | Random = 1): string {
  const random = typeof seed === "number" ? seeded(seed) : seed;
  return template.replace(/(?<![${])\{(\w+)(?::(\w+))?\}/g, (slot, name: string, argument = "") => {
    const alphabet = ALPHABETS[name];
    if (alphabet) return draw(random, alphabet, Number(argument));
    return BUILDERS[name]?.(random, argument) ?? slot;
  });
}

export const githubToken = (seed = 1) => fill("ghp_{alnum:36}", seed);
/** Found only where its surroundings call it a password. */
export const weakPassword = (seed = 1) => fill("{password}", seed);
