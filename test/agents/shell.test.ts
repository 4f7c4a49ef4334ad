import { relative } from "node:path";
import fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { removalsIn } from "../../lint/agents/shell/removals.ts";
import { filesWrittenBy } from "../../lint/agents/shell/writes.ts";
import { toPosix } from "../../lint/system/paths.ts";
import { runs } from "../support/runs.ts";
import { lastingScratch, scratch } from "../support/scratch.ts";
import { isOnPath } from "../support/tools.ts";

const top = lastingScratch();
for (const name of ["a/.session", "b", "c d", ".session"]) top.folder(name);
afterAll(() => top.remove("."));

const shown = (path) => toPosix(relative(top.path, path)) || ".";
const read = (command, language) =>
  removalsIn(command, top.path, language).map(({ kind, path, name }) =>
    [kind, shown(path), name ?? []].flat().join(" "),
  );

test.each([
  ["rm -rf a 'c d'", "path a", "path c d"],
  ["\\rm -r -- c\\ d", "path c d"],
  ["/bin/rm --recursive {a,b}", "path a", "path b"],
  ["cd a && rm -fr .session", "path a/.session"],
  ["cd a; cd ../b; git clean -xfd", "untracked b"],
  ["(cd a && ls); rm -r .session", "path .session"],
  ["cd missing; rm -r .session", "path .session"],
  ["test -d a && cd a; rm -r .session", "path .session", "path a/.session"],
  ["git -c x=y -C a -C ../b --no-pager clean -fdX", "untracked b"],
  ["git --work-tree=a clean -fx", "untracked a"],
  ["git worktree remove -f ../w 2>&1 | tail -1", "worktree . ../w"],
  ["sudo -u dev env A=1 command rm -rf a", "path a"],
  ["timeout 5s nice -n 3 npx rimraf a", "path a"],
  ["env -C a rm -r .session", "path a/.session"],
  [`bash -lc 'cd a && sh -c "rm -r .session"'`, "path a/.session"],
  ["bash <<'EOF'\nrm -r a\nEOF", "path a"],
  ["eval 'rm -r a'; trap 'rm -r b' EXIT", "path a", "path b"],
  ['echo "$(rm -r a)" `rm -r b`', "path a", "path b"],
  ['W=a; rm -rf "$W/.session" "$PWD/b"', "path a/.session", "path b"],
  ['for w in a b; do git worktree remove "$w"; done', "worktree . a", "worktree . b"],
  ["if true; then rm -r a; else rm -r b; fi", "path a", "path b"],
  ["case x in x) rm -r a;; esac; f() { rm -r b; }", "path a", "path b"],
  ["rm -rf [a-c]*", "path a", "path b", "path c d"],
  ['rm -rf "$PWD"/[ab]/.s* c\\ ?', "path a/.session", "path c d"],
  ["rm -rf */.session", "path a/.session"],
  ["rm -rf a/**/x", "prefix a"],
  ['for w in a/*; do rm -rf "$w"; done', "prefix a"],
  ['cd "$DIR" && rm -rf .', "unknown ."],
  ["find a -name x -delete", "prefix a"],
  ["find a -type d -exec rm -rf {} +", "prefix a"],
  ['rm -rf "$DIR"', "unknown ."],
  ['W=a; rm -rf "$W"; read W; rm -rf "$W"', "path a", "unknown ."],
  ["ls | xargs rm -rf", "unknown ."],
  ["ls | xargs -I % sh -c 'rm -rf %'", "unknown ."],
  ['ls | while read w; do git worktree remove "$w"; done', "unknown ."],
  ['for w in $(ls); do git -C "$w" clean -xfd; done', "unknown ."],
  ["echo 'rm -rf a' | sh", "unknown ."],
  [`pwsh -NoProfile -Command "Remove-Item -Recurse a"`, "path a"],
  ["rm -rf 'a", "path a", "unknown ."],
])("%s", (command, ...removals) => expect(read(command)).toEqual(removals));

test.each([
  'echo "rm -rf a"',
  "git commit -m 'git clean -xfd; git worktree remove a'",
  "git commit -m \"$(cat <<'EOF'\nrm -rf a\nEOF\n)\"",
  "cat > notes.txt <<EOF\nrm -rf a\nEOF",
  "grep -r 'rm -rf' . # rm -rf a",
  "git clean -ndx",
  "git rm -r --cached a",
  "git handoff-guard worktree remove a",
  "docker rm -f a",
  'rm -f "$file"',
  'dir=$(mktemp -d); rm -rf "$dir"',
  "rm -rf missing",
  "rm -rf a/* *.log '*'",
  "cd missing && rm -rf .",
  'cd "$(mktemp -d)" && git clone x a && cd a && ls; cd .. && rm -rf a',
])("nothing is removed by: %s", (command) => expect(read(command)).toEqual([]));

test.each([
  ["cd a && cat > x.md <<EOF\n> y.md\nEOF", "a/x.md"],
  ["echo x | tee -a x.md 2>&1", "x.md"],
  ["cp x.md a/", "a", "a/x.md"],
  ["sed -n 1p x.md"],
])("files written by: %s", (command, ...files) =>
  expect(filesWrittenBy(command, top.path).map(shown)).toEqual(files),
);

test("a removal is found before any text, and no text is a crash", () => {
  const pieces =
    "rm -rf a $x ' \" ` $( ) { } | && ; \n <<E for do done if sh -c eval xargs -I * \\ cd git -C".split(" ");
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 30 }), (words) => {
      expect(read(`rm -r b\n${words.join(" ")}`)).toContain("path b");
    }),
    runs(1000, 6),
  );
});

test.each([
  [String.raw`Remove-Item -Recurse -Force .\a\.session, 'c d'`, "path a/.session", "path c d"],
  ["remove-item -LiteralPath a -ErrorAction b", "path a"],
  ["Remove-Item `\n  -Path c` d", "path c d"],
  [String.raw`Set-Location a; rd .session; cd ..\b; git clean -xfd`, "path a/.session", "untracked b"],
  [String.raw`& git.exe worktree remove --force ..\w 2>&1 | Out-Null`, "worktree . ../w"],
  [String.raw`$W='a'; if (Test-Path $W) { del "$w\.session" -Recurse }`, "path a/.session"],
  [String.raw`$out = git -C "$PWD\b" clean -fdx`, "untracked b"],
  [String.raw`ri "*\.sess*" -r`, "path a/.session"],
  ["Remove-Item a -Recurse -Include *.md", "prefix a"],
  ["cmd /c rmdir /s /q a", "path a"],
  ["bash -c 'rm -rf a'", "path a"],
  ["Get-ChildItem | Remove-Item -Recurse", "unknown ."],
  ["Remove-Item (Join-Path $x y) -Recurse", "unknown ."],
  [String.raw`Remove-Item $env:TEMP\x`, "unknown ."],
  ["Remove-Item a -WhatIf"],
  ["Write-Host 'Remove-Item a' # ; Remove-Item b"],
  ["<# rm a #> git commit -m @'\nIt's gone;\nRemove-Item a\n'@"],
])("PowerShell: %s", (command, ...removals) => expect(read(command, "powershell")).toEqual(removals));

test("PowerShell's writes are seen", () => {
  const command = String.raw`'x' > a\1.md; Set-Content -Value b.md -Path 2.md; 'x' | Out-File 3.md; gc 4.md`;
  expect(filesWrittenBy(command, top.path, "powershell").map(shown)).toEqual(["a/1.md", "2.md", "3.md"]);
});

test.skipIf(!isOnPath("pwsh"))("what real PowerShell deletes is what was foreseen", () => {
  const folder = scratch();
  const names = ["a", "b c", "d's", "e1", "e2", "f/g", "h", "i", "j", "k", "kept", "kept too"];
  for (const name of names) folder.write(`${name}/file`, "");
  const script = String.raw`
    Remove-Item -Recurse -Force .\a, "b c"; ri 'd''s' -r # ; ri kept -r
    $Start = 'e'; del "$start*" -Recurse
    Push-Location f; if ($true) { rd g -Recurse }; Set-Location ..
    Remove-Item -Recurse -Path:h; Remove-Item -LiteralPath "$PWD\i" -Recurse -ErrorAction Stop
    try { Microsoft.PowerShell.Management\Remove-Item j -Recurse } catch { }
    $null = Remove-Item k -Recurse -Confirm:$false
    Remove-Item kept -Recurse -WhatIf; Write-Output "Remove-Item 'kept too'"`;
  const foreseen = removalsIn(script, folder.path, "powershell").map(({ path }) => path);
  const env = { POWERSHELL_TELEMETRY_OPTOUT: "1", POWERSHELL_UPDATECHECK: "Off" };
  expect(folder.run("pwsh", ["-NoProfile", "-Command", script], { env }).stderr).toBe("");
  expect(foreseen).toEqual(names.filter((name) => !folder.has(name)).map((name) => folder.at(name)));
  expect(foreseen).toHaveLength(names.length - 2);
});
