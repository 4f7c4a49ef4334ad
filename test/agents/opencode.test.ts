import { pathToFileURL } from "node:url";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { EVIDENCE, save } from "../lifecycle/project.ts";
import { isolated } from "../worktree/project.ts";
import { BROKEN, guarded, PAY, PLUGIN } from "./harness.ts";

const sessionID = "session-1";

/** Each version's way of calling a plugin, behind the same few verbs. */
const HOSTS = {
  async 1(plugin, directory, sent) {
    let said = "";
    const session = {
      messages: async () => ({
        data: [{ info: { role: "assistant" }, parts: [{ type: "text", text: said }] }],
      }),
      promptAsync: async ({ body }) => sent.push(body.parts[0].text),
    };
    const hooks = await plugin.server({
      directory,
      client: { session, tui: { showToast: async ({ body }) => console.warn(body.message) } },
    });
    const after = async (tool, args, output) => {
      const result = { title: "", output, metadata: {} };
      await hooks["tool.execute.after"]({ tool, sessionID, args }, result);
      return result.output;
    };
    return {
      before: (args) => hooks["tool.execute.before"]({ tool: "bash", sessionID }, { args }),
      ran: (command, output) => after("bash", { command }, output),
      edited: (filePath) => after("write", { filePath }, "Wrote."),
      compact: () => hooks["experimental.session.compacting"]({ sessionID }, { context: [] }),
      async system() {
        const system = [];
        await hooks["experimental.chat.system.transform"]({ sessionID }, { system });
        return system.join();
      },
      stop(message) {
        said = message;
        return hooks.event({ event: { type: "session.idle", properties: { sessionID } } });
      },
    };
  },
  async 2(plugin, directory, sent) {
    let said = "";
    const hooks = {};
    const hook = async (name, callback) => Object.assign(hooks, { [name]: callback });
    const session = {
      hook,
      context: async () => [{ type: "assistant", content: [{ type: "text", text: said }] }],
      synthetic: async ({ text }) => sent.push(text),
    };
    await plugin.setup({ location: { directory }, tool: { hook }, session });
    const after = async (tool, input, content) => {
      const call = { tool, sessionID, input, status: "completed", result: { content } };
      await hooks["execute.after"](call);
      return call.result.content === content
        ? content
        : call.result.content.map(({ text }) => text).join("\n\n");
    };
    return {
      before: (input) => hooks["execute.before"]({ tool: "shell", sessionID, input }),
      ran: (command, output) => after("shell", { command }, output),
      edited: (path) => after("write", { path }, "Wrote."),
      compact: () => hooks.compaction({ sessionID }),
      async system() {
        const system = [];
        await hooks.context({ sessionID, system, messages: [{ role: "user" }] });
        return system.map(({ text }) => text).join();
      },
      stop(message) {
        said = message;
        return hooks["experimental.idle"]({ sessionID, background: [] });
      },
    };
  },
};

describe.each([1, 2])("OpenCode %i", (version) => {
  async function start(...flags) {
    isolated();
    const { primary, worktree } = guarded(flags);
    const { default: plugin } = await import(pathToFileURL(worktree.at(PLUGIN)).href);
    const sent = [];
    return { primary, worktree, sent, host: await HOSTS[version](plugin, worktree.path, sent) };
  }

  test("errors are added to the tool's result, and a removal waits for the rescue", async () => {
    const { primary, worktree, host } = await start();
    expect(await host.edited(worktree.at("app.py"))).toBe("Wrote.");
    expect(await host.edited(worktree.write(PAY, BROKEN))).toMatch(
      /^Wrote\.\n\n[\s\S]*\[sections\][\s\S]* write /,
    );
    primary.write(".session", "a file, where the rescue needs a folder");
    const removal = { command: "rm -rf feature", workdir: ".." };
    await expect(host.before(removal)).rejects.toThrow("could not be saved first");
    primary.remove(".session");
    await host.before(removal);
    expect(primary.read(PAY)).toBe(BROKEN);
  });

  test("a false claim sends the agent back once", async () => {
    const { primary, host, sent } = await start();
    const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
    onTestFinished(() => warn.mockRestore());
    await host.stop("The handoff is saved.");
    await host.stop("The handoff is saved.");
    expect(sent).toEqual([expect.stringContaining("none was written")]);
    expect(warn.mock.calls).toEqual([[expect.stringContaining("not in order")]]);
    await host.ran("git handoff-guard write --session pay", `saved: ${primary.at(PAY)}\n`);
    await host.stop("Done.");
    expect(sent).toHaveLength(2);
    expect(sent[1]).toContain(primary.at(PAY));
  });

  test("open handoffs are named for one turn, and the questions come after a compaction", async () => {
    const { worktree, host } = await start("--checkpoints");
    const path = save(worktree, EVIDENCE);
    expect(await host.system()).toMatch(/^handoff-guard: 1 handoff is open/);
    expect(await host.system()).toContain(path);
    await host.stop("Done.");
    expect(await host.system()).toBe("");
    await host.compact();
    expect(await host.system()).toMatch(/^handoff-guard: Test questions[\s\S]*checkpoint/);
  });
});
