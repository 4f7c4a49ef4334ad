import type { BadExample, Example, Rule } from "../../rules/rule.ts";

/** "error", "warning" or both. */
export function levelsOf({ errors, warnings }: Rule): string[] {
  return [errors ? ["error"] : [], warnings ? ["warning"] : []].flat();
}

function fenced(text: string): string {
  const fence = text.includes("```") ? "````" : "```";
  return `${fence}markdown\n${text.trimEnd()}\n${fence}`;
}

function describeExample(
  verdict: string,
  { text, path, given, fixed, predecessor }: Example & Partial<BadExample>,
): string[] {
  const circumstances = [path ? `, as \`${path}\`` : "", given ? `, when ${given}` : ""].join("");
  const earlier = predecessor ? ["After this predecessor:", fenced(predecessor)] : [];
  return [
    ...earlier,
    `${verdict}${circumstances}:`,
    fenced(text),
    ...(fixed ? ["After `--fix`:", fenced(fixed)] : []),
  ];
}

/** A rule's page in markdown, below its title. `explain` and the rule reference both print it. */
export function describeRule(rule: Rule): string {
  const options = Object.entries(rule.defaults ?? {}).map(
    ([name, value]) => `\`${name}\` (default ${value})`,
  );
  const points = {
    Profiles: rule.profiles.map((profile) => `\`${profile}\``).join(", "),
    Error: rule.errors,
    Warning: rule.warnings,
    "`--fix`": rule.fixes,
    Options: options.join(", "),
  };
  return [
    `${rule.summary} ${rule.reason}`,
    Object.entries(points)
      .flatMap(([name, text]) => (text ? [`- ${name}: ${text}`] : []))
      .join("\n"),
    ...rule.good.flatMap((example) => describeExample("Good", example)),
    ...rule.bad.flatMap((example) =>
      describeExample(example.severity === "error" ? "An error" : "A warning", example),
    ),
  ].join("\n\n");
}
