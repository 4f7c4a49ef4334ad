import { joined } from "./words.ts";

const PROGRAMS = new Set(
  `adb ansible argocd aws az bash bazel brew bun bundle bunx cargo cat cd cmake composer crontab curl date
  deno df diff dig docker docker-compose doctl dotnet du echo fastlane find firebase flutter fly flyctl gcloud
  gh git glab go gradle grep gsutil handoff-guard head helm heroku http java jest jobs journalctl jq just
  kubectl launchctl ls lsof make mix mongosh mvn mysql nc netlify netstat ngrok node nomad npm npx nslookup
  nvidia-smi openssl pg_isready pgrep php ping pip pm2 pnpm podman poetry powershell ps psql pulumi pwsh
  pytest python python3 rails rake redis-cli rg ruby sacct screen sed sh sqlite3 squeue ss ssh stat stripe
  sudo supabase systemctl tail tasklist terraform test tmux top tsc uptime uv vercel vitest wc wget wrangler
  xcodebuild yarn`.split(/\s+/),
);
/** Programs whose names are also everyday words, so that outside code they prove nothing. */
const ALSO_WORDS = /^(?:bundle|date|diff|dig|echo|find|fly|go|head|jobs|just|make|mix|ping|screen|test|top)$/;
const COMPLETE_ALONE =
  /^(?:df|free|jobs|ls|lsblk|lsusb|nvidia-smi|pg_isready|ps|pytest|sacct|squeue|tasklist|uptime)$/;

const PROMPT_AND_VARIABLES = /^(?:[$>!&] ?)?(?:[A-Z_][A-Z\d_]*=\S* )*/;
const CMDLET = /^(?:Get|Test|Invoke|Select|Resolve|Measure|Show|Find)-[A-Z]\w+$/;
const SCRIPT = /^\.{1,2}[\\/][\w./\\-]+$|\.(?:sh|ps1|cmd|bat|exe)$|(?:^|\/)bin\/[\w-]+$/;
const SHELL_SYNTAX = joined("", / --?[a-zA-Z]/, "|", / (?:\||&&) /);
const SQL = /^(?:select\b.{1,500}\bfrom|show \w+)\b|^SELECT /i;

/** Whether the text of a code span is, beyond reasonable doubt, something to run. */
export function isCommand(code: string): boolean {
  const line = code.slice(0, 600).replace(/\s+/g, " ").replace(PROMPT_AND_VARIABLES, "");
  const [program = "", ...rest] = line.split(" ");
  if (CMDLET.test(program) || program.startsWith("mcp__")) return true;
  if (rest.length === 0) return COMPLETE_ALONE.test(program);
  return PROGRAMS.has(program) || SCRIPT.test(program) || SHELL_SYNTAX.test(line) || SQL.test(line);
}

/** Whether a lone path names something that can be run. */
export function isScript(code: string): boolean {
  return SCRIPT.test(code);
}

/** Whether text outside code opens with a command. */
export function opensWithCommand(text: string): boolean {
  const [program = "", argument = ""] = text.trim().split(/\s+/);
  if (CMDLET.test(program) || SCRIPT.test(program)) return true;
  return PROGRAMS.has(program) && argument !== "" && (!ALSO_WORDS.test(program) || argument.startsWith("-"));
}
