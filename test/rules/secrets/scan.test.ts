import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { FORMATS } from "../../../rules/secrets/detectors.ts";
import { maskSecrets, scanText } from "../../../rules/secrets/scan.ts";
import { runs } from "../../support/runs.ts";
import { fill, githubToken, weakPassword } from "../../support/tokens.ts";
import { flagged, readClasses } from "./cases/batch.ts";
import { INDEPENDENT } from "./cases/independent.ts";
import { SURROUNDINGS } from "./cases/surroundings.ts";
import { TUNED } from "./cases/tuned.ts";

const token = githubToken();
const password = weakPassword();
const SEEDED = runs(500, 7);

const fingerprintIn = (text: string) => scanText(text)[0]?.fingerprint;

describe("a hit", () => {
  test("has its place and kind, and never the value", () => {
    const hits = scanText(`one\r\nuse \`${token}\`.`);
    expect(hits).toMatchObject([{ start: 10, end: 50, line: 2, column: 6, kind: "github-token" }]);
    expect(JSON.stringify(hits)).not.toContain(token.slice(4, 12));
  });

  test("is one, named by its format, where the context finds it too", () => {
    expect(scanText(`GITHUB_TOKEN=${token}`)).toMatchObject([{ start: 13, kind: "github-token" }]);
  });

  test("covers every line of a private key", () => {
    const key = fill("{begin:RSA}\n{base64:64}\n{base64:64}\n{base64:6}==\n{end:RSA}");
    expect(maskSecrets(`before\n${key}\nafter`)).toBe("before\n[secret]\nafter");
  });

  test("is made for each row of a table", () => {
    const table = fill("| User | Password |\n|-|-|\n| a | {password} |\n| b | none |\n| c | {password} |");
    expect(scanText(table).map(({ line, column }) => [line, column])).toEqual([
      [3, 7],
      [5, 7],
    ]);
  });

  test("is not lost to a word that a random value happens to hold", () => {
    for (const word of ["test", "example", "fake", "your", "xxxx", "TODO"]) {
      expect(
        scanText(fill(`ghp_{alnum:14}${word}{alnum:18} API_KEY={alnum:14}${word}{alnum:14}`)),
      ).toHaveLength(2);
    }
  });

  test("is not lost to a non-breaking space", () => {
    expect(maskSecrets(`The password\u00a0is\u00a0${password}.`)).toBe("The password\u00a0is\u00a0[secret].");
  });

  test("is found once, wherever a long text is cut into stretches", () => {
    const piece = fill(`{begin}\n{base64:64}\n{end}\n${token} door7 password: ${password} {encoded:token}\n`);
    const patterns = [{ id: "door", regex: "door\\d" }];
    const expected = maskSecrets(piece, { patterns });
    expect(expected.match(/\[secret\]/g)).toHaveLength(5);
    for (let before = 2 ** 18 - piece.length; before <= 2 ** 18; before++)
      expect(maskSecrets("\n".repeat(before) + piece, { patterns }).slice(before)).toBe(expected);
  });

  test("is not lost in a flood of keywords", () => {
    const flood = "password=".repeat(20_000);
    const text = `${flood} password: ${password} ${flood} ${token}`;
    expect(scanText(text).map(({ start, end }) => text.slice(start, end))).toEqual([password, token]);
  });

  test.each(["password=% ", 'token: "%', "a://a:%", "password is % ", "curl % "])(
    "is not lost between varying copies of %j",
    (piece) => {
      const flood = Array.from({ length: 1500 }, (_, index) => piece.replace("%", String(index))).join("");
      const leaks = ["password=%", 'token: "%"', "a://a:%@db", "password is %", "curl -u a:%"];
      const secret = fill("{alnum:20}");
      for (const leak of leaks) {
        const text = `${flood} ${leak.replace("%", secret)} ${flood}`;
        expect(maskSecrets(text)).not.toContain(secret);
      }
    },
  );
});

describe("a fingerprint", () => {
  test("survives moved lines, indentation and line endings", () => {
    expect(fingerprintIn(`a\n\n  - password: ${password}\r\n`)).toBe(fingerprintIn(`password: ${password}`));
    const key = fill("{begin}\n{base64:64}\n{end}");
    expect(fingerprintIn(key.replaceAll("\n", "\r\n"))).toBe(fingerprintIn(key));
  });

  test("of a token is the same wherever it stands", () => {
    expect(fingerprintIn(`TOKEN="${token}"`)).toBe(fingerprintIn(`see ${token}`));
  });

  test("of a password cannot be checked without the words before it", () => {
    expect(fingerprintIn(`db password: ${password}`)).not.toBe(fingerprintIn(`password: ${password}`));
  });

  test("of a password fits other passwords too", () => {
    const guesses = Array.from({ length: 2000 }, (_, index) => fill(`password: Walnut${1000 + index}`));
    const distinct = new Set(guesses.map(fingerprintIn)).size;
    expect(distinct).toBeLessThan(2000);
    expect(distinct).toBeGreaterThan(1900);
  });

  test("allows its own secret and no other", () => {
    const allow = [fingerprintIn(token) ?? ""];
    expect(scanText(`${token}\n${githubToken(2)}`, { allow })).toMatchObject([{ line: 2 }]);
  });
});

test.each(["handoff-guard:allow", "gitleaks:allow"])("%s allows its own line alone", (marker) => {
  expect(scanText(`${token}\n${token} <!-- ${marker} -->\n${token}`)).toMatchObject([
    { line: 1 },
    { line: 3 },
  ]);
});

test("a lone carriage return ends a line", () => {
  const text = fill(`${token} gitleaks:allow\r| User | Password |\r|-|-|\r| a | {password} |\r${token}`);
  expect(scanText(text)).toMatchObject([
    { line: 4, column: 7 },
    { line: 5, column: 1 },
  ]);
  expect(maskSecrets(`a\r${token}\rb`)).toBe("a\r[secret]\rb");
});

test("masking hides allowed values too", () => {
  expect(maskSecrets(`use ${token}. gitleaks:allow`)).toBe("use [secret]. gitleaks:allow");
});

test("a user's pattern reports its first group, or else its match", () => {
  const patterns = [
    { id: "badge", regex: "badge-(\\d{4})" },
    { id: "door", regex: "^door\\d+" },
    { id: "empty", regex: "(?=door)" },
  ];
  expect(scanText("a badge-4821\ndoor7", { patterns })).toMatchObject([
    { kind: "badge", start: 8, end: 12 },
    { kind: "door", line: 2, column: 1 },
  ]);
});

test("a bare word is a value in settings and a variable in code", () => {
  const line = fill("password = {word}{digits:4}");
  expect(scanText(line, { path: "C:\\app\\db.ini" })).toHaveLength(1);
  expect(scanText(line, { path: "C:\\app\\db.PY" })).toEqual([]);
});

test("what a program wrote holds no secret by context, but may hold a token", () => {
  const text = fill("  flutter_web_auth_2: {hex:40}\n");
  const paths = ["ios/Podfile.lock", "report.PDF", "a.yml"];
  expect(paths.map((path) => scanText(text, { path }).length)).toEqual([0, 0, 1]);
  expect(scanText(token, { path: "report.pdf" })).toHaveLength(1);
});

test("a test may make up a simple password, but not hold a token", () => {
  const code = fill('login({ password: "{word}{digits:2}", apiKey: "{alnum:32}" })');
  expect(scanText(code, { path: "login.ts" })).toHaveLength(2);
  expect(scanText(code, { path: "login.test.ts" })).toMatchObject([{ kind: "api-key" }]);
});

test("a test may not hold a person's own password", () => {
  const code = fill('login({ password: "Walnut{digits:4}" }); login({ password: "TestPass{digits:3}" })');
  expect(scanText(code, { path: "login.test.ts" })).toMatchObject([{ column: 20 }]);
});

describe.each([
  ["tuned", TUNED],
  ["independent", INDEPENDENT],
])("the %s cases", (_, { leaks, lookAlikes }) => {
  test("leaks are found", () => {
    expect(flagged(leaks, 10).filter(({ count }) => count < 10)).toEqual([]);
  });

  test("look-alikes stay silent", () => {
    expect(flagged(lookAlikes, 10).filter(({ count }) => count > 0)).toEqual([]);
  });
});

describe.each(["blind-a", "blind-b"])("in the %s cases", (set) => {
  const { lookalike, ...leaks } = readClasses(new URL(`cases/${set}.json`, import.meta.url));

  test.each(Object.keys(leaks))("each %s leak is an error", (name) => {
    expect(flagged(leaks[name], 10).filter(({ errors }) => errors < 9)).toEqual([]);
  });

  test("look-alikes stay silent", () => {
    expect(flagged(lookalike, 10).filter(({ count }) => count > 0)).toEqual([]);
  });
});

describe.each(["blind-c", "blind-d", "blind-e", "blind-f", "blind-g"])("in the %s cases", (set) => {
  const { lookalike, ...leaks } = readClasses(new URL(`cases/${set}.json`, import.meta.url));

  test.each(Object.keys(leaks))("nine %s leaks in ten are errors", (name) => {
    const results = flagged(leaks[name], 10);
    expect(results.reduce((sum, { errors }) => sum + errors, 0)).toBeGreaterThanOrEqual(results.length * 9);
  });

  test("look-alikes stay silent", () => {
    expect(flagged(lookalike, 10).filter(({ count }) => count > 0)).toEqual([]);
  });
});

describe("in the cases that no rule was fitted to", () => {
  const classes = readClasses(new URL("cases/unseen.json", import.meta.url));
  const errorShare = (name: string) => {
    const results = flagged(classes[name], 8);
    return results.reduce((sum, { errors }) => sum + errors, 0) / (results.length * 8);
  };

  test.each([
    ["format", 0.98],
    ["context", 0.9],
    ["agent", 0.95],
  ])("%s leaks are errors at a rate of %d", (name, target) => {
    expect(errorShare(name)).toBeGreaterThanOrEqual(target);
  });

  test("under two look-alikes in a hundred are errors", () => {
    expect(errorShare("lookalike")).toBeLessThan(0.02);
  });
});

test("a random value that nothing explains is a secret in a note alone", () => {
  const text = fill("Sessions are signed with {alnum:40}, so you can mint your own.");
  const paths = ["HANDOFF.md", "README.md", ".session/log.txt", "words.txt", "handoff.ts", undefined];
  expect(paths.map((path) => scanText(text, { path }).length)).toEqual([1, 1, 1, 0, 0, 0]);
  expect(scanText(text, { path: ".claude/skills/login/SKILL.md" })).toEqual([]);
  expect(scanText(text, { isHandoff: true })).toHaveLength(1);
  expect(maskSecrets(text)).toContain("signed with [secret],");
});

describe("in random surroundings", () => {
  const noise = fc.string({
    unit: fc.oneof(
      fc.constantFrom("\n", " ", "`", '"', "key", "password: "),
      fc.string({ unit: "binary", maxLength: 3 }),
    ),
  });

  test("a token of any format is found and masked", () => {
    const templates = fc.constantFrom(...FORMATS.flatMap(({ examples }) => examples));
    const property = fc.property(
      templates,
      fc.nat(),
      fc.constantFrom(...SURROUNDINGS),
      noise,
      noise,
      (template, seed, [path, open, close], before, after) => {
        const secret = fill(template, seed);
        const masked = maskSecrets(`${before} ${open}${secret}${close} ${after}`, { path });
        expect(masked).not.toContain(secret.replace("/getMe", "").slice(-12));
      },
    );
    fc.assert(property, SEEDED);
  });

  test("a password is found to the character", () => {
    const sentences = fc.constantFrom(
      "The password is %.",
      "**Senha:** `%`",
      'DB_PASSWORD="%"',
      "(clave: %)",
    );
    const property = fc.property(sentences, fc.nat(), noise, (sentence, seed, before) => {
      const secret = weakPassword(seed);
      const text = `${before}.\n\n${sentence.replace("%", () => secret)}\n`;
      expect(scanText(text).map(({ start, end }) => text.slice(start, end))).toContain(secret);
    });
    fc.assert(property, SEEDED);
  });

  test("hits are in order, apart, and at the line and column that they name", () => {
    const piece = fc.oneof(noise, fc.constantFrom(token, password, "://a:", "@", "|", "-----BEGIN ", " / "));
    const property = fc.property(fc.array(piece, { maxLength: 30 }), (pieces) => {
      const text = pieces.join("");
      let previousEnd = 0;
      for (const { start, end, line, column } of scanText(text)) {
        expect(start).toBeGreaterThanOrEqual(previousEnd);
        expect(end).toBeGreaterThan(start);
        const linesBefore = text.slice(0, start).split("\n");
        expect([line, column]).toEqual([linesBefore.length, (linesBefore.at(-1)?.length ?? 0) + 1]);
        previousEnd = end;
      }
    });
    fc.assert(property, SEEDED);
  });
});
