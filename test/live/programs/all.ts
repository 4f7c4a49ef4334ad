import { claude } from "./claude.ts";
import { codex } from "./codex.ts";
import { copilot } from "./copilot.ts";
import { gemini } from "./gemini.ts";
import { opencode1, opencode2 } from "./opencode.ts";

export const PROGRAMS = Object.entries({
  "Claude Code": claude,
  Codex: codex,
  "OpenCode 1": opencode1,
  "OpenCode 2": opencode2,
  "Gemini CLI": gemini,
  "Copilot CLI": copilot,
});
