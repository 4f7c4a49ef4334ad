import type { Folder } from "../../support/folder.ts";
import { programOf } from "../rig/cache.ts";
import { MODEL_URL } from "../rig/model.js";
import { FAKE_KEY, type Program } from "../rig/session.ts";

function configure(home: Folder, more: object) {
  const scripted = {
    npm: "@ai-sdk/openai-compatible",
    options: { baseURL: `${MODEL_URL}/v1`, apiKey: FAKE_KEY },
    models: { model: {} },
  };
  const settings = { model: "scripted/model", provider: { scripted }, ...more };
  home.write(".config/opencode/opencode.json", JSON.stringify(settings));
  return {
    OPENCODE_DISABLE_AUTOUPDATE: "1",
    OPENCODE_DISABLE_MODELS_FETCH: "1",
    OPENCODE_DISABLE_DEFAULT_PLUGINS: "1",
    OPENCODE_DISABLE_LSP_DOWNLOAD: "1",
    npm_config_offline: "true",
  };
}

export const opencode1: Program = {
  harness: "opencode",
  configure: (home) => configure(home, {}),
  path: programOf("opencode"),
  read: (filePath) => ({ tool: "read", input: { filePath } }),
  headless: ["run"],
  shell: (command) => ({ tool: "bash", input: { command, description: "Run a command" } }),
  write: (filePath, content) => ({ tool: "write", input: { filePath, content } }),
};

/** The plugins that look for models elsewhere. */
const SWITCHED_OFF = [
  "models.dev",
  "provider.ollama",
  "provider.lmstudio",
  "provider.vllm",
  "provider.opencode",
];

export const opencode2: Program = {
  harness: "opencode",
  configure: (home) => configure(home, { plugins: SWITCHED_OFF.map((name) => `-opencode.${name}`) }),
  path: programOf("opencode2"),
  read: (path) => ({ tool: "read", input: { path } }),
  headless: ["run", "--standalone"],
  shell: (command) => ({ tool: "shell", input: { command } }),
  write: (path, content) => ({ tool: "write", input: { path, content } }),
};
