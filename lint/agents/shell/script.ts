import { existsSync } from "node:fs";
import { type Assignment, type Command, parse, type Redirection, type SyntaxNode } from "unbash";
import type { ShellLanguage } from "../hook-event.ts";
import { readPowerShell } from "./powershell.ts";
import type { Value, Variables } from "./words.ts";
import {
  distinct,
  expand,
  known,
  resolveFrom,
  startingVariables,
  temporaryFolder,
  UNKNOWN,
} from "./words.ts";
import { type Call, callOf, innerCalls } from "./wrappers.ts";

const SHELLS = /^(?:ba|da|k|z)?sh$/;
/** A line of cmd is near enough to PowerShell in what it deletes. */
const WINDOWS_SHELLS = /^(?:pwsh|powershell|cmd)$/;
const CHANGES_FOLDER = /^(?:cd|pushd|popd)$/;
const DEEPEST_SCRIPT = 8;

/** What a shell line may do, on any of its branches. Nothing is run to find out. */
export class Script {
  readonly calls: Call[] = [];
  /** The files that output is redirected to. */
  readonly outputs: Value[] = [];
  /** Whether it runs code that could not be read: a syntax error, or text piped into a shell. */
  isObscure = false;
  private depth = 0;

  constructor(source: string, cwd: string, language: ShellLanguage = "sh") {
    if (language === "sh") this.read(known(source), startingVariables(cwd));
    else this.readPowerShell(source, [known(cwd)]);
  }

  private readPowerShell(source: string, folders: readonly Value[]): void {
    const { calls, outputs } = readPowerShell(source, folders);
    this.outputs.push(...outputs);
    for (const call of calls) this.run(call, [], new Map([["PWD", call.folders]]));
  }

  private read({ text, isWhole }: Value, variables: Variables): void {
    if (!isWhole || this.depth >= DEEPEST_SCRIPT) this.isObscure = true;
    if (this.depth >= DEEPEST_SCRIPT) return;
    this.depth++;
    this.walk(parse(text), variables);
    this.depth--;
  }

  private walk(node: SyntaxNode | undefined, variables: Variables): void {
    switch (node?.type) {
      case "Script":
        if (node.errors?.length) this.isObscure = true;
        this.inOrder(node.commands, variables);
        break;
      case "CompoundList":
        this.inOrder(node.commands, variables);
        break;
      case "Statement":
        this.walk(node.command, node.background ? new Map(variables) : variables);
        break;
      case "AndOr":
        if (node.operators.includes("||")) {
          this.walk(node.commands[0], variables);
          this.perhapsEach(node.commands.slice(1), variables);
        } else this.whileEachSucceeds(node.commands, variables);
        break;
      case "Pipeline":
        for (const each of node.commands)
          this.walk(each, node.commands.length > 1 ? new Map(variables) : variables);
        break;
      case "Subshell":
      case "Coproc":
        this.walk(node.body, new Map(variables));
        break;
      case "BraceGroup":
      case "CaseItem":
        this.walk(node.body, variables);
        break;
      case "Function":
        // It runs later, when any variable but the folder may hold anything.
        this.walk(node.body, new Map([["PWD", foldersIn(variables)]]));
        break;
      case "If":
        this.walk(node.clause, variables);
        this.perhapsEach([node.then, ...node.elif, node.else], variables);
        break;
      case "Elif":
        this.inOrder([node.clause, node.then], variables);
        break;
      case "Case":
        this.perhapsEach(node.items, variables);
        break;
      case "While":
        this.perhaps([node.clause, node.body], variables);
        break;
      case "For":
      case "Select":
        this.inOrder(node.wordlist ?? [], variables);
        variables.set(
          node.name.value,
          distinct(node.wordlist?.flatMap((word) => expand(word, variables)) ?? [UNKNOWN]),
        );
        this.perhaps([node.body], variables);
        break;
      case "ArithmeticFor":
        this.perhaps([node.body], variables);
        break;
      case "Redirected":
        for (const redirect of node.redirects) this.redirect(redirect, variables);
        this.walk(node.command, variables);
        break;
      case "Command":
        this.command(node, variables);
        break;
      case "Word":
      case "DoubleQuoted":
      case "HereDocBody":
        this.inOrder(node.parts ?? [], variables);
        break;
      case "CommandExpansion":
      case "ProcessSubstitution":
        this.walk(node.script, new Map(variables));
        break;
    }
  }

  private inOrder(nodes: readonly (SyntaxNode | undefined)[], variables: Variables): void {
    for (const node of nodes) this.walk(node, variables);
  }

  private perhaps(nodes: readonly (SyntaxNode | undefined)[], variables: Variables): void {
    const inner = new Map(variables);
    this.inOrder(nodes, inner);
    admit(inner, variables);
  }

  /** In `cd x && rm y`, nothing runs in the old folder, though the line may go on there after the chain. */
  private whileEachSucceeds([first, ...rest]: readonly SyntaxNode[], variables: Variables): void {
    this.walk(first, variables);
    if (rest.length === 0) return;
    const call = first?.type === "Command" ? this.calls.at(-1) : undefined;
    const inner = new Map(variables);
    if (call && CHANGES_FOLDER.test(call.name)) inner.set("PWD", foldersMeant(call));
    this.whileEachSucceeds(rest, inner);
    admit(inner, variables);
  }

  private perhapsEach(nodes: readonly (SyntaxNode | undefined)[], variables: Variables): void {
    for (const node of nodes) this.perhaps([node], variables);
  }

  private command(node: Command, variables: Variables): void {
    const words: Value[] = [];
    for (const part of [...node.prefix, node.name, ...node.suffix]) {
      if (part?.type === "Assignment") this.assign(part, variables);
      else if (part?.type === "Word") {
        this.walk(part, variables);
        words.push(...expand(part, variables));
      } else if (part) this.redirect(part, variables);
    }
    this.run(callOf(words, foldersIn(variables)), node.redirects, variables);
  }

  private assign({ name, value, append, index }: Assignment, variables: Variables): void {
    this.walk(value, variables);
    const values = value.type === "Word" && !append && !index ? expand(value, variables) : [UNKNOWN];
    // Unquoted, a value with a space in it is several words.
    variables.set(name, values.some(({ text }) => /[\s*?]/.test(text)) ? [...values, UNKNOWN] : values);
  }

  private redirect(node: Redirection, variables: Variables): void {
    this.walk(node.type === "HereDoc" ? node.body : node.target, variables);
    if (node.type !== "Redirect" || !node.target || !/^&?>[>|]?$/.test(node.operator)) return;
    for (const target of expand(node.target, variables))
      this.outputs.push(...resolveFrom(foldersIn(variables), target));
  }

  private run(call: Call, redirects: Command["redirects"], variables: Variables): void {
    const { name, args } = call;
    this.calls.push(call);
    for (const inner of innerCalls(call)) this.run(inner, redirects, variables);
    if (CHANGES_FOLDER.test(name)) variables.set("PWD", foldersAfter(call));
    if (name === "read") for (const { text } of args) variables.delete(text);
    if (name === "trap") this.read(args[0] ?? known(""), new Map([["PWD", call.folders]]));
    if (name === "eval") {
      const text = args.map((word) => word.text).join(" ");
      this.read({ text, isWhole: args.every(({ isWhole }) => isWhole) }, variables);
    }
    const flag = WINDOWS_SHELLS.test(name)
      ? args.findIndex(({ text }) => /^(?:-c|-command|\/\/?c)$/i.test(text))
      : -1;
    if (flag >= 0) {
      const words = args.slice(flag + 1);
      if (words.some(({ isWhole }) => !isWhole)) this.isObscure = true;
      this.readPowerShell(words.map(({ text }) => text).join(" "), call.folders);
    }
    const source = SHELLS.test(name) ? sourceOf(call, redirects, variables) : undefined;
    if (source) this.read(source, new Map([...variables, ["PWD", call.folders]]));
  }
}

function foldersIn(variables: Variables): readonly Value[] {
  return variables.get("PWD") ?? [UNKNOWN];
}

/** After code that may not run, a variable holds its old values or its new ones. */
function admit(inner: Variables, variables: Variables): void {
  for (const [name, values] of inner) {
    const before = variables.get(name) ?? [UNKNOWN];
    if (before !== values) variables.set(name, distinct([...before, ...values]));
  }
}

function foldersMeant({ name, args, folders }: Call): readonly Value[] {
  const operands = args.filter(({ text }) => !text.startsWith("-"));
  if (name === "popd" || operands.length === 0) return [UNKNOWN];
  const targets = operands.flatMap((operand) => resolveFrom(folders, operand));
  return targets.length === 0 ? folders : distinct(targets);
}

/** Where `cd` fails, the commands after a semicolon run in the old folder. */
function foldersAfter(call: Call): readonly Value[] {
  const meant = foldersMeant(call);
  const isSure = ({ text, isWhole }: Value): boolean =>
    isWhole && (existsSync(text) || text === temporaryFolder());
  return meant.every(isSure) ? meant : distinct([...call.folders, ...meant]);
}

/** The code that a shell is given with `-c` or on its input. Undefined for a script file. */
function sourceOf({ args }: Call, redirects: Command["redirects"], variables: Variables): Value | undefined {
  const flag = args.findIndex(({ text }) => /^-[a-z]*c[a-z]*$/.test(text));
  if (flag >= 0) return args.slice(flag + 1).find(({ text }) => !text.startsWith("-"));
  for (const input of redirects) {
    if (input.type === "HereDoc") return known(input.body.text);
    if (input.type === "HereString" && input.target) return expand(input.target, variables)[0];
  }
  return args.every(({ text }) => text.startsWith("-")) ? UNKNOWN : undefined;
}
