export { claude } from "./claude.ts";
export { codex } from "./codex.ts";
export { copilot } from "./copilot.ts";
export { cursor } from "./cursor.ts";
export { gemini } from "./gemini.ts";
export { opencode } from "./opencode.ts";
