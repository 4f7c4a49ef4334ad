import { programOf } from "../rig/cache.ts";
import { MODEL_URL } from "../rig/model.js";
import { FAKE_KEY, type Program } from "../rig/session.ts";

export const copilot: Program = {
  harness: "copilot",
  configure: (home) => ({
    COPILOT_HOME: home.folder(".copilot").path,
    COPILOT_OFFLINE: "true",
    COPILOT_AUTO_UPDATE: "false",
    COPILOT_PROVIDER_BASE_URL: `${MODEL_URL}/v1`,
    COPILOT_PROVIDER_API_KEY: FAKE_KEY,
    COPILOT_MODEL: "scripted",
    COPILOT_ALLOW_ALL: "true",
  }),
  path: programOf("copilot"),
  read: (path) => ({ tool: "view", input: { path } }),
  headless: ["-p"],
  shell: (command) => ({ tool: "bash", input: { command, description: "Run a command", initial_wait: 120 } }),
  write: (path, file_text) => ({ tool: "create", input: { path, file_text } }),
};
