import { describe, expect, test } from "vitest";
import { savedPath } from "../lifecycle/project.ts";
import { expectRefused, expectSilent, guarded, MANIFEST, places, tryCommit } from "../support/guarded.ts";
import { json, scratch } from "../support/scratch.ts";

const TEMPLATE = `---
autor: <quién escribe>
---
# Traspaso: {{tema}}

## 🎯 Objetivo

[qué se quiere lograr]

## 2. Estado

- [hecho] <qué está terminado>

## Estado de los servicios

<!-- handoff-guard: perishable -->

<qué sigue corriendo>

## Riesgos y dudas (si los hay)

<!-- handoff-guard: optional -->

## Próximos pasos

- [ ] <el siguiente paso>, según la [guía](https://example.com/guia)<br>
`;

const SECTIONS = {
  Objetivo: "Importar marzo.",
  Estado: "- [hecho] El lector de filas.",
  "Estado de los servicios": "- Importación: `PERISHABLE`, measured 14:10. Re-verify: `make status`.",
  "Próximos pasos": "- [ ] Probar abril.",
};

function handoff(sections: Record<string, string | undefined> = SECTIONS) {
  const written = Object.entries(sections).filter(([, body]) => body !== undefined);
  return `# Traspaso\n\n${written.map(([title, body]) => `## ${title}\n\n${body}\n`).join("\n")}`;
}

const files = (template = TEMPLATE) => ({
  "package.json": MANIFEST,
  "docs/traspasos/plantilla.md": template,
  "handoff-guard.config.json": JSON.stringify({
    contracts: { equipo: { template: "docs/traspasos/plantilla.md", locations: ["docs/traspasos"] } },
  }),
});

test("a Spanish template is enforced at commit, in a range, in the agent hook and by write", () => {
  const repo = guarded(files());
  const faulty = handoff({ ...SECTIONS, "Próximos pasos": undefined });
  const refusal = tryCommit(repo, { "docs/traspasos/marzo.md": faulty });
  expectRefused(refusal, "sections");
  expect(refusal.output).toContain("Add `## Próximos pasos`");

  const tool_input = { file_path: repo.at("docs/traspasos/marzo.md") };
  const input = JSON.stringify({
    hook_event_name: "PostToolUse",
    tool_name: "Write",
    cwd: repo.path,
    tool_input,
  });
  expect(repo.cli(["hook", "claude"], { input }).stdout).toContain("[sections]");
  repo.git("commit", "-qnm", "Past the hook");
  expectRefused(repo.cli(["check", "--range", "HEAD~1..HEAD"]), "sections");
  expectSilent(tryCommit(repo, { "docs/traspasos/marzo.md": handoff() }));

  const write = (text) => repo.cli(["write", "--profile", "equipo", "--topic", "abril"], { input: text });
  expectRefused(write(faulty), "sections");
  const saved = savedPath(write(handoff()).stdout);
  expect(saved).toMatch(/docs.traspasos.\d{4}-.*-abril\.md$/);
  expect(json(repo, "resume", "abril").perishables).toMatchObject([{ command: "make status" }]);
  expect(json(repo, "list").handoffs.map(({ profile }) => profile)).toEqual(["equipo", "equipo"]);
});

test("template prints the team's own, whose slots must then be filled", () => {
  const repo = scratch().repository("repo", files());
  const skeleton = repo.cli(["template", "--profile", "equipo"]).stdout;
  expect(skeleton).toBe(TEMPLATE.replace(/\n\n<!--.*-->/g, ""));
  const { findings } = JSON.parse(
    repo.cli(["lint", "--profile", "equipo", "--json", "-"], { input: skeleton }).stdout,
  );
  expect(findings.map(({ message }) => /`(.*)` is a template slot/.exec(message)?.[1])).toEqual([
    "<quién escribe>",
    "{{tema}}",
    "[qué se quiere lograr]",
    "[hecho]",
    "<qué está terminado>",
    "<qué sigue corriendo>",
    "<el siguiente paso>",
  ]);
});

test("headings are read loosely, and each fault gives one finding", () => {
  const repo = scratch().repository("repo", files());
  const { Objetivo, ...rest } = SECTIONS;
  const cases = {
    loose: handoff()
      .replace("## Objetivo", "## 1) OBJETIVO: marzo")
      .replace("Próximos pasos", "➡️ Proximos pasos"),
    deeper: handoff().replaceAll("## ", "### "),
    extra: `${handoff().replace("## Próx", "## Riesgos y dudas\n\n## Próx")}\n## Notas\n\nNada más.\n`,
    empty: handoff({ ...SECTIONS, Objetivo: "" }),
    order: handoff({ ...rest, Objetivo }),
    twice: `${handoff()}\n## Objetivo\n\nOtra vez.\n`,
    longer: handoff({ ...SECTIONS, Estado: undefined }),
    stale: handoff({ ...SECTIONS, "Estado de los servicios": "- La importación sigue." }),
    unrelated: "# Notas\n\nTodo bien.\n",
  };
  for (const [name, text] of Object.entries(cases)) repo.write(`docs/traspasos/${name}.md`, text);
  expect(places(repo.cli(["lint", "--json"])).map((place) => place.replace(/.*\/|\.md:\d+/g, ""))).toEqual([
    "empty empty-section",
    "longer sections",
    "order sections",
    "stale perishable",
    "twice sections",
    "unrelated sections",
  ]);
});

test("a section rule names the section that the template gave it", () => {
  const rules = "first-task identity built-status tools-table reading-list pending-work next-handoff".split(
    " ",
  );
  const template = rules.map((id) => `## On ${id}\n\n<!-- handoff-guard: ${id} -->\n`).join("\n");
  const repo = scratch().repository("repo", files(template));
  const input = template.replace(/<!--.*-->/g, "Pick one of the two.");
  const { findings } = JSON.parse(repo.cli(["lint", "--profile", "equipo", "--json", "-"], { input }).stdout);
  for (const id of rules) expect(findings.find(({ rule }) => rule === id).message).toContain(`"On ${id}"`);
  expect(JSON.stringify(findings)).not.toContain("§");
});

test("a slash command's fenced template is the contract, and its asides are not", () => {
  const inner = "# Handoff\n\n## Checks\n\n```bash\nmake\n```\n\n## Blockers (if any)\n\n## Notes / other\n";
  const command = (template: string) =>
    `# Hand off\n\n## Template\n\n\`\`\`markdown\n${template}\`\`\`\n\n## Afterwards\n`;
  const repo = scratch().repository("repo", files(command(inner)));
  const lint = (input: string) => repo.cli(["lint", "--profile", "equipo", "-"], { input });
  expect(repo.cli(["template", "--profile", "equipo"]).stdout).toBe(inner);
  expectSilent(lint("# Tax\n\n## Checks\n\nRun make.\n\n## Other\n\nNone.\n"));
  expectRefused(lint("# Tax\n\n## Checks\n\nRun make.\n"), "sections");
  repo.write("docs/traspasos/plantilla.md", command(`${inner}<!-- handoff-guard: nope -->\n`));
  expect(lint("").stderr).toContain("plantilla.md:17:");
});

test("a page about a template asks only for what the template does, at any depth of subheading", () => {
  const inner = `# Handoff: [TITLE]

## Work

### Finished

### Files touched

## Links

{the pages to read. Leave blank if none.}
`;
  const page = `# Our template\n\n## Contents\n\n--- \n \n${inner}\n---\n\n## How to use the template\n\nFill it in.\n`;
  const repo = scratch().repository("repo", files(page));
  const lint = (input: string) => repo.cli(["lint", "--profile", "equipo", "-"], { input });
  expect(repo.cli(["template", "--profile", "equipo"]).stdout).toBe(inner);
  expectSilent(lint("# Tax\n\n## Work\n\n## Finished\n\nThe rounding.\n\n## Links\n"));
  expectRefused(lint("# Tax\n\n## Work\n\n## Finished\n\n## Asides\n\nThe rounding.\n"), "empty-section");
});

test("an edit of the template is felt by an untracked handoff that had passed", () => {
  const repo = guarded(files());
  repo.write("docs/traspasos/marzo.md", handoff());
  expectSilent(tryCommit(repo));
  repo.write("docs/traspasos/plantilla.md", `${TEMPLATE}\n## Contacto\n`);
  expectRefused(tryCommit(repo), "sections");
});

describe("a bad template is exit 2", () => {
  test.each([
    [undefined, /plantilla\.md: no such file/],
    ["# Traspaso\n\nTexto.\n", /plantilla\.md:1: it has no ## headings/],
    ["## Estado\n\n<!-- handoff-guard: perishible -->\n", /plantilla\.md:3: "perishible" is no section rule/],
    [
      "<!-- handoff-guard: optional -->\n\n## Estado\n",
      /plantilla\.md:1: this comment stands under no ## heading/,
    ],
  ])("%j", (template, cause) => {
    const repo = scratch().repository("repo", files(template ?? ""));
    if (template === undefined) repo.remove("docs");
    for (const args of [["lint"], ["check", "--all"], ["template", "--profile", "equipo"]])
      expect(repo.cli(args), args[0]).toMatchObject({ status: 2, stderr: expect.stringMatching(cause) });
  });
});
