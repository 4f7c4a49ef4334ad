const MEASURE = /^(?:\$ )?(?:(?:git |npx |bunx |pnpm (?:exec )?)?handoff-guard measure (?:-- )?)?/;

/** One spelling for a command, however it was quoted or started. */
export function commandKey(command: string): string {
  return command
    .replace(/\s+/g, " ")
    .trim()
    .replace(MEASURE, "")
    .replace(/["']/g, "")
    .replace(/^(npm|pnpm|yarn) run(?:-script)? /, "$1 ");
}
