import { programOf } from "../rig/cache.ts";
import { MODEL_URL } from "../rig/model.js";
import { FAKE_KEY, type Program } from "../rig/session.ts";

const SETTINGS = {
  security: { auth: { selectedType: "gemini-api-key" } },
  general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
  privacy: { usageStatisticsEnabled: false },
  telemetry: { enabled: false },
  tools: { useRipgrep: false },
  // With none named, another request first chooses the model.
  model: { name: "gemini-2.5-pro" },
};

export const gemini: Program = {
  harness: "gemini",
  configure(home) {
    home.write(".gemini/settings.json", JSON.stringify(SETTINGS));
    return {
      GEMINI_API_KEY: FAKE_KEY,
      GOOGLE_GEMINI_BASE_URL: MODEL_URL,
      GEMINI_CLI_TRUST_WORKSPACE: "true",
    };
  },
  path: programOf("gemini"),
  read: (file_path) => ({ tool: "read_file", input: { file_path } }),
  headless: ["--approval-mode", "yolo", "-p"],
  shell: (command) => ({ tool: "run_shell_command", input: { command } }),
  write: (file_path, content) => ({ tool: "write_file", input: { file_path, content } }),
};
