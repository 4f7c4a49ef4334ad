import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import type { Folder } from "../../support/folder.ts";
import { programOf } from "../rig/cache.ts";
import { isolated } from "../rig/isolation.ts";
import { MODEL_URL } from "../rig/model.js";
import { FAKE_KEY, type Program, primaryOf } from "../rig/session.ts";

const CONFIG = ".codex/config.toml";

// Without exclude_slash_tmp the sandbox would leave all of /tmp writable, and with it the scratch primary.
const settings = (primary: string) => `
model_provider = "scripted"
check_for_update_on_startup = false
analytics.enabled = false
feedback.enabled = false
otel.metrics_exporter = "none"
sandbox_workspace_write.exclude_slash_tmp = true
projects.${JSON.stringify(primary)}.trust_level = "trusted"

[model_providers.scripted]
name = "Scripted"
base_url = "${MODEL_URL}/v1"
env_key = "MODEL_KEY"
wire_api = "responses"

[features]
plugins = false
remote_plugin = false
apps = false
api_key_model_discovery = false
daemon_auto_start = false
daemon_updates = false
in_app_updates = false
`;

/** Codex as it is before its user has opened /hooks. */
export const untrustingCodex: Program = {
  harness: "codex",
  configure(home, checkout) {
    home.write(CONFIG, settings(primaryOf(checkout)));
    return { CODEX_HOME: home.at(".codex"), MODEL_KEY: FAKE_KEY };
  },
  path: programOf("codex"),
  read: (path) => untrustingCodex.shell(`cat ${path}`),
  // `exec` never asks for approval: what the sandbox refuses, fails.
  headless: ["exec", "--sandbox", "workspace-write"],
  shell: (cmd) =>
    script(`text((await tools.exec_command(${JSON.stringify({ cmd, yield_time_ms: 30_000 })})).output)`),
  write(path, text) {
    const patch = `*** Begin Patch\n*** Add File: ${path}\n${text.trimEnd().replace(/^/gm, "+")}\n*** End Patch\n`;
    return script(`text(await tools.apply_patch(${JSON.stringify(patch)}))`);
  },
};

export const codex: Program = {
  ...untrustingCodex,
  async configure(home, checkout) {
    const env = await untrustingCodex.configure(home, checkout);
    const trust = (await listHooks(checkout, env)).map(
      ({ key, currentHash }) => `\n[hooks.state.${JSON.stringify(key)}]\ntrusted_hash = "${currentHash}"\n`,
    );
    home.write(CONFIG, home.read(CONFIG) + trust.join(""));
    return env;
  },
};

/** The default model calls its tools from JavaScript. The first line keeps a slow call from being left running. */
function script(code: string) {
  return { tool: "exec", input: `// @exec: {"yield_time_ms": 120000}\n${code}` };
}

async function listHooks(checkout: Folder, env: NodeJS.ProcessEnv) {
  const server = spawn(...isolated(["timeout", "120", programOf("codex"), "app-server"]), {
    cwd: checkout.path,
    env: { ...checkout.env, ...env },
    stdio: ["pipe", "pipe", "ignore"],
  });
  const send = (message: object) => server.stdin.write(`${JSON.stringify(message)}\n`);
  send({ id: 1, method: "initialize", params: { clientInfo: { name: "test", version: "1" } } });
  send({ method: "initialized" });
  send({ id: 2, method: "hooks/list", params: { cwds: [checkout.path] } });
  for await (const line of createInterface(server.stdout)) {
    const { id, result } = JSON.parse(line);
    if (id !== 2) continue;
    server.stdin.end();
    await once(server, "exit");
    if (result) return result.data.flatMap(({ hooks }) => hooks);
    throw new Error(`hooks/list failed: ${line}`);
  }
  throw new Error("codex app-server ended without listing the hooks");
}
