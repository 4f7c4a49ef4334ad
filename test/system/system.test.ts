import { readdirSync, statSync, symlinkSync, utimesSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { withLock } from "../../lint/system/lock.ts";
import { showNoticesWith } from "../../lint/system/notice.ts";
import { pasteable, printable, shellQuote } from "../../lint/system/quote.ts";
import { decodeText, encodeText } from "../../lint/system/text.ts";
import { createFile, replaceFile } from "../../lint/system/write.ts";
import { isWindows, scratch } from "../support/scratch.ts";

const TEXT = "# Handoff for the next session\r\nNext: “déjà vu”, 5 €\n";

test.each([
  ["utf8", false],
  ["utf8", true],
  ["utf16le", true],
  ["utf16le", false],
  ["utf16be", true],
  ["utf16be", false],
  ["windows1252", false],
] as const)("%s, BOM %s, reads as the same text and writes the same bytes", (encoding, bom) => {
  expect(decodeText(encodeText({ text: TEXT, encoding, bom }))).toEqual({ text: TEXT, encoding, bom });
});

test("binary data is no text, and one stray byte does not spoil UTF-8", () => {
  expect(decodeText(Buffer.from("89504e470d0a1a0a0000000d49484452", "hex"))).toBeUndefined();
  expect(decodeText(Buffer.concat([Buffer.from("é"), Buffer.of(0xff)]))?.text).toBe("é\uFFFD");
});

test("any word survives a real shell", () => {
  const awkward = fc.string({ unit: fc.constantFrom(..."a-'\"\\$`%*~ \n\t\x1bé!=;") });
  const words = fc.sample(awkward, { seed: 1, numRuns: 200 }).map((word) => `${word}.`);
  for (const quote of [shellQuote, pasteable]) {
    const { stdout } = scratch().run("sh", [], { input: `printf '%s\\0' ${words.map(quote).join(" ")}` });
    expect(stdout.split("\0").slice(0, -1)).toEqual(words);
  }
  expect(words.map(pasteable).map(printable)).toEqual(words.map(pasteable));
});

test.skipIf(isWindows)("createFile never overwrites, and replaceFile keeps the mode and the symlink", () => {
  const folder = scratch().folder("files");
  expect(createFile(folder.at("a"), "first", { mode: 0o700 })).toBe(true);
  expect(createFile(folder.at("a"), "second")).toBe(false);
  expect(folder.read("a")).toBe("first");
  const { mode } = statSync(folder.at("a"));
  symlinkSync("a", folder.at("link"));
  replaceFile(folder.at("link"), "third");
  expect([folder.read("a"), statSync(folder.at("a")).mode]).toEqual(["third", mode]);
  expect(readdirSync(folder.path)).toEqual(["a", "link"]);
});

test("a lock admits one holder at a time, and a dead process's claim does not hold it", async () => {
  const folder = scratch().folder("lock");
  const claim = await withLock(folder.path, () => readdirSync(folder.path)[0]);
  const dead = folder.run(process.execPath, ["-p", "process.pid"]).stdout.trim();
  folder.write(claim.replace(`-${process.pid}-`, `-${dead}-`), "");
  const events = [];
  const hold = async () => {
    events.push("in");
    await new Promise((wake) => setTimeout(wake, 10));
    events.push("out");
  };
  await Promise.all(Array.from({ length: 5 }, () => withLock(folder.path, hold)));
  expect(events.join(" ")).toBe(Array(5).fill("in out").join(" "));
  expect(readdirSync(folder.path)).toEqual([]);
});

test("a claim whose process id is in use again is broken once its heartbeat stops, and a busy holder's is not", async () => {
  const folder = scratch().folder("lock");
  const claim = await withLock(folder.path, () => readdirSync(folder.path)[0]);
  const aMinuteAgo = new Date(Date.now() - 60_000);
  const fromSandbox = claim.replace(/(?:z\d+z\d+)?@/, "z1z1@");
  utimesSync(folder.write(fromSandbox, ""), aMinuteAgo, aMinuteAgo);
  expect(await withLock(folder.path, () => folder.has(fromSandbox))).toBe(false);

  utimesSync(folder.write(claim, ""), aMinuteAgo, aMinuteAgo);
  const told = new Promise((tell) => showNoticesWith(tell));
  const waiting = withLock(folder.path, () => folder.has(claim));
  expect(await told).toContain(`waiting for process ${process.pid}`);
  folder.remove(claim);
  expect(await waiting).toBe(false);
});
