import { join } from "node:path";
import { PROJECT } from "../../support/folder.ts";

export const PACKAGES = {
  claude: "@anthropic-ai/claude-code",
  codex: "@openai/codex",
  opencode: "opencode-ai",
  opencode2: "@opencode/cli",
  gemini: "@google/gemini-cli",
  copilot: "@github/copilot",
};

/** Each has a folder of its own, since both OpenCodes name their program `opencode`. */
export function cacheOf(name: string) {
  return join(PROJECT, ".cache", "agents", name);
}

/** The tests' own copy, by its full path: one that the user installed is never run. */
export function programOf(name: keyof typeof PACKAGES) {
  return join(cacheOf(name), "node_modules", ".bin", name);
}
