import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { outcomeOf } from "../../rules/secrets/outcome.ts";
import { scanText } from "../../rules/secrets/scan.ts";
import { expectRefused, expectSilent, guarded, LEAK, places, TOKEN, tryCommit } from "../support/guarded.ts";
import { type Folder, json, scratch } from "../support/scratch.ts";
import { fill, githubToken } from "../support/tokens.ts";

const STAND_IN = fill("DB_PASSWORD={word}\n");
const REAL = fill("DB_PASSWORD={strongPassword}\n");

function stage(repo: Folder, files: Record<string, string>) {
  for (const [name, content] of Object.entries(files)) repo.write(name, content);
  repo.git("add", "-f", "--", ...Object.keys(files));
}

const severities = (repo: Folder, ...args: string[]) =>
  Object.fromEntries(
    JSON.parse(repo.cli([...args, "--json"]).stdout)
      .findings.filter(({ rule }) => rule === "no-secrets")
      .map(({ file, severity }) => [file, severity]),
  );

describe("the outcome", () => {
  const files = {
    "compose.yml": STAND_IN,
    "deploy.env": REAL,
    "test/db.env": REAL,
    "test/ci.env": LEAK,
    "notes/today.md": `Next: deploy.\n\n${STAND_IN}`,
    "server.log": STAND_IN,
    "docs/handoff/pay.md": STAND_IN,
  };
  const settings = { locations: { notes: ["notes"] } };

  test("is the same for every command, also in a project under a folder called tests", () => {
    const repo = scratch().repository("tests/shop", {
      "handoff-guard.config.json": JSON.stringify(settings),
    });
    const expected = {
      "compose.yml": "warning",
      "deploy.env": "error",
      "test/db.env": "warning",
      "test/ci.env": "error",
      "notes/today.md": "error",
      "server.log": "error",
      "docs/handoff/pay.md": "error",
    };
    stage(repo, files);
    expect(severities(repo, "check")).toEqual(expected);
    repo.commit({});
    for (const args of ["check --all", "check --range HEAD~..HEAD", "secrets ."])
      expect(severities(repo, ...args.split(" "))).toEqual(expected);
    expect(severities(repo, "lint")).toEqual({ "notes/today.md": "error" });
  });

  test("of a value that nothing explains is an error in markdown, and nothing in data", () => {
    const repo = scratch().repository("shop", { "handoff-guard.config.json": JSON.stringify(settings) });
    const text = fill("Next: deploy.\n\nSessions are signed with {alnum:40}, so you can mint your own.\n");
    stage(repo, { "notes/today.md": text, "docs/guide.md": text, "data/words.txt": text });
    const expected = { "notes/today.md": "error", "docs/guide.md": "error" };
    expect(severities(repo, "check")).toEqual(expected);
    repo.commit({});
    for (const args of ["check --all", "check --range HEAD~..HEAD", "secrets ."])
      expect(severities(repo, ...args.split(" "))).toEqual(expected);
    expect(severities(repo, "lint")).toEqual({ "notes/today.md": "error" });
  });

  test("is always an error under secrets.strict", () => {
    const repo = scratch().repository("shop", { "handoff-guard.config.json": '{"secrets":{"strict":true}}' });
    stage(repo, files);
    for (const args of [["check"], ["secrets", "."]])
      expect(Object.values(severities(repo, ...args))).toEqual(Array(7).fill("error"));
  });
});

test("at commit, warnings share one line, which does not say to rotate", () => {
  const result = tryCommit(guarded(), { "a.env": STAND_IN.repeat(3), "test/b.env": REAL });
  expect(result.status).toBe(0);
  expect(result.output).toMatch(
    /^[^\n]*a\.env:1, a\.env:2, a\.env:3 and 1 more[^\n]*secrets a\.env test\/b\.env\n$/,
  );
  expect(result.output).not.toContain("rotate");
});

test.each(["pretty", "json", "sarif", "github"])("a %s report gives the remedy once", (format) => {
  const folder = scratch();
  folder.write("a.env", STAND_IN.repeat(2));
  const report = () => folder.cli(["secrets", ".", "--format", format]);
  expect(report().status).toBe(0);
  expect(report().output.match(/secrets\.allow|rotate/g)).toEqual(["secrets.allow"]);
  folder.write("b.env", REAL + LEAK);
  expect(report().output.match(/secrets\.allow|rotate/g)).toEqual(["rotate", "secrets.allow"]);
});

describe("a value in the parent's tree", () => {
  const key = fill("{begin}\n{base64:64}\n{base64:64}\n{end}\n");
  const old = {
    "old.md": LEAK,
    "old.env": REAL,
    "wide.txt": Buffer.from(githubToken(2), "utf16le"),
    "a.pem": key,
  };

  test("may be edited, copied and escaped, and git never gets it as an argument", () => {
    const repo = scratch().repository();
    repo.commit(old);
    stage(repo, {
      "old.md": `Now with ${TOKEN}\n`,
      "copy.sh": `export ${REAL}use ${githubToken(2)}`,
      "key.json": JSON.stringify({ key }),
    });
    const env = { GIT_TRACE: repo.at("../trace") };
    expectSilent(repo.cli(["check"], { env }));
    repo.commit({});
    expectSilent(repo.cli(["check", "--range", "HEAD~..HEAD"], { env }));
    expect(repo.read("../trace")).not.toContain(TOKEN.slice(4));
  });

  test("excuses no part of itself, no key that starts alike, and nothing once it is gone", () => {
    const repo = scratch().repository();
    repo.commit(old);
    repo.commit({ "old.md": "Gone.\n" });
    const [header, first] = key.split("\n");
    repo.commit({
      "b.md": `${LEAK}${githubToken(2).slice(0, -1)}\n${header}\n${first}\n${fill("{base64:64}", 5)}`,
    });
    expect(places(repo.cli(["check", "--range", "HEAD~2..HEAD", "--json"]))).toEqual(
      [1, 2, 3].map((line) => `b.md:${line} no-secrets`),
    );
  });

  test("is reported in a range by the commit that brought it, and not by later ones", () => {
    const repo = scratch().repository();
    repo.commit({ "a.md": LEAK });
    repo.commit({ "b.md": `Again: ${TOKEN}\n` });
    expect(places(repo.cli(["check", "--range", "HEAD~2..HEAD", "--json"]))).toEqual(["a.md:1 no-secrets"]);
  });
});

describe("past 1,000 secrets", () => {
  const tokens = Array.from({ length: 2500 }, (_, seed) => `${githubToken(seed + 100)}\n`).join("");

  test("every command and format stops, says so and exits 1", () => {
    const repo = scratch().repository();
    stage(repo, { "HANDOFF.md": `Next: go.\n\n${tokens}` });
    const formats = ["pretty", "sarif", "github"].map((format) => ["secrets", ".", "--format", format]);
    for (const args of [["check"], ["check", "--all"], ["lint"], ...formats]) {
      const { status, stdout } = repo.cli(args);
      expect([status, stdout.match(/Found a secret/g)?.length]).toEqual([1, 1000]);
      expect(stdout).toContain("Stopped after 1000 secrets");
    }
    expect(json(repo, "secrets", ".").summary).toMatchObject({ errors: 1000, truncated: true });
  });

  test("30 MB of them fit in a small heap", () => {
    const folder = scratch();
    folder.write("dump.env", REAL.repeat(30e6 / REAL.length));
    const { status, stdout } = folder.cli(["secrets", "."], {
      env: { NODE_OPTIONS: "--max-old-space-size=96" },
    });
    expect([status, stdout.includes("Stopped after 1000 secrets")]).toEqual([1, true]);
  });

  test("neither warnings nor old values hide a later error", () => {
    const repo = scratch().repository("repo", { "old.txt": tokens });
    stage(repo, { "a.env": STAND_IN.repeat(2500) + LEAK });
    for (const args of [["check"], ["secrets", "a.env"]]) {
      const { findings, summary } = json(repo, ...args);
      expect(summary).toMatchObject({ errors: 1, warnings: 999, truncated: true });
      expect(findings.at(-2)).toMatchObject({ line: 2501, endLine: 2501, endColumn: 53, severity: "error" });
    }
    repo.git("rm", "-qf", "a.env");
    stage(repo, { "old.txt": tokens + LEAK });
    expect(places(repo.cli(["check", "--json"]))).toEqual(["old.txt:2501 no-secrets"]);
  });
});

test("a token in the name of a file or a branch is never printed", () => {
  const repo = guarded({
    "handoff-guard.config.json": '{"secrets":{"patterns":[{"id":"door","regex":"door-\\\\d+"}]}}',
  });
  const encoded = fill("whsec_{alnum:16}+{alnum:16}");
  repo.git("checkout", "-qb", `fix/${TOKEN}`);
  const result = tryCommit(repo, {
    [`k-${TOKEN}.env`]: REAL,
    [`${encoded}.env`]: REAL,
    "door-4821.env": REAL,
  });
  expectRefused(result, "no-secrets");
  const commands = [
    "template --session s",
    `secrets gone-${TOKEN}`,
    "check --format github",
    "check --format sarif",
  ];
  for (const { output } of [result, ...commands.map((args) => repo.cli(args.split(" ")))]) {
    expect(output).toMatch(/\[secret\]|%5Bsecret/);
    for (const secret of [TOKEN, encoded.slice(-16)]) expect(output).not.toContain(secret);
  }
  expect(result.output).not.toContain("door-4821");
});

test("a token in the name of a branch and its worktree is not stamped, and the handoff still verifies", () => {
  const repo = guarded().worktree(`fix-${TOKEN}`, "-b", `fix/${TOKEN}`);
  const input = "# Pay\n\n## Next action\n\nRun the importer.\n";
  const written = repo.cli(["write", "--topic", "pay", "--json"], { input });
  expect(written.output).not.toContain(TOKEN);
  const text = readFileSync(JSON.parse(written.stdout).saved.replace("[secret]", TOKEN), "utf8");
  expect(text).toContain("fix/[secret]");
  expect(text).not.toContain(TOKEN);
  expect(JSON.parse(repo.cli(["verify", "pay", "--json"]).stdout)).toMatchObject({
    status: "fresh",
  });
});

test.each([
  ["error", ".mcp.json", '{"args": ["--key", "{uuid}"]}'],
  ["error", ".cursor/mcp.json", '{"url": "https://tools.shop.test/u/{alnum:32}"}'],
  ["error", ".mcp.json", '{"url": "https://tools.shop.test/?shop={alnum:32}"}'],
  ["error", "test/cookies.txt", "shop.test\tFALSE\t/\tTRUE\t0\tsid\t{alnum:32}"],
  ["error", "test/secret.yaml", "data:\n  extra: {encoded:token}"],
  ["error", "vendor/lib/ci.yml", "token: ghp_{alnum:36}"],
  ["warning", "vendor/lib/ci.yml", "token: {alnum:32}"],
  ["warning", "HANDOFF.md", "https://api.shop.test/rates?shop={alnum:32}"],
  ["warning", "README.md", "![](https://images.shop.test/1.png?jwt={jwt})"],
  ["warning", "chart.json", '"https://cdn.shop.test/7?e={digits:10}&token={alnum:40}"'],
  ["warning", "api.yml", "Login:\n  example:\n    token: {jwt}"],
  ["warning", "README.md", "https://review.shop.test/open?pr=7&signature={hex:64}"],
  ["error", "README.md", "For example: curl -H 'Authorization: Bearer {jwt}'"],
  ["warning", "todo.http", "@token = {jwt:localhost}"],
  ["warning", "scripts/local-test-setups/a.pem", "{begin}\n{base64:64}\n{end}"],
  ["warning", "config/dev.exs", 'secret_key_base: "{base64:64}"'],
  ["warning", "config/devise.rb", "  # config.pepper = '{hex:128}'"],
  ["warning", ".github/workflows/main.yml", "run: SECRET_KEY_BASE={alnum:64} mix test"],
  ["error", ".github/workflows/main.yml", "run: SECRET_KEY_BASE={alnum:64} mix release"],
  [undefined, ".env", "APP_KEY=someRandomStringOf32Characters"],
  [undefined, "nslcd.conf", "filter passwd (&(objectClass=posixAccount)(active=1))"],
  ["warning", "config/secrets.yml", "test:\n  secret_key_base: {hex:128}"],
  ["error", "config/secrets.yml", "test:\n  a: b\nproduction:\n  secret_key_base: {hex:128}"],
  ["warning", "routes.py", 'Example response:\n\n  { "access_token": "{alnum:42}" }'],
  [undefined, "schema.sql", "password BINARY(80) NOT NULL,"],
  ["warning", "README.md", "| Name | Example |\n|---|---|\n| `CLIENT_SECRET` | {alnum:32} |"],
  ["warning", "examples/cli.json", '{ "url": "http://localhost:4008", "apiKey": "{alnum:40}" }'],
  ["error", ".env.example", "URL=http://localhost:4008\nMAPS_API_KEY={alnum:40}"],
  ["warning", ".env", "APP_ENV=dev\nAPP_SECRET={hex:32}"],
  ["warning", "runtime.exs", 'secret_key_base: env("SECRET_KEY_BASE") || "UNSAFE_{alnum:64}"'],
  ["warning", "config/locales/sv.yml", "password: lösenord"],
  ["warning", ".example.env", "DB_URL=bolt://localhost\nDB_PASSWORD={alnum:16}"],
  ["error", "config/prod.exs", 'secret_key_base: "{base64:64}"'],
  ["error", ".env.example", "MAPS_API_KEY={hex:32}"],
  ["error", ".env.development", "OAUTH_SECRET={hex:32}"],
  ["warning", "certs/localhost.key", "{begin}\n{base64:64}\n{end}"],
  ["warning", "docs/api.md", "Send it like this:\n\n    Cookie: auth_token={uuid}"],
  ["error", "docs/api.md", "curl https://api.example.com?api_key={hex:32}"],
  ["warning", "compose.yml", "DB_PASSWORD: MyS3cr3tP4ssw0rd{HEX:8}!"],
  ["error", "ci.sh", "mvn verify -Dsonar.login={hex:40}"],
  [undefined, "ci.yml", "run: npm run pw:browsers"],
  [undefined, "app.json", '{"args": ["--key", "{uuid}"]}'],
])("%s in %s: %j", (severity, path, template) => {
  const outcomes = scanText(`${fill(template)}\n`, { path }).map((hit) => outcomeOf(hit, { path }).severity);
  expect(outcomes).toEqual(severity ? [severity] : []);
});
