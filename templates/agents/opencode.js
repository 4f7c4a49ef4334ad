// Written by handoff-guard init (@CHECKSUM@). Once you edit this file, init leaves it alone.
// It only translates OpenCode's events for `handoff-guard hook opencode`, which decides everything.
import { spawn } from "node:child_process";

const SCRIPT = "@SCRIPT@";
const SHELLS = "@SHELLS@".split(" ");
const EDITORS = "@EDITORS@".split(" ");
const TIMEOUT_MS = 120_000;

/**
 * @typedef {object} Reply
 * @property {string} [reason]
 * @property {string} [systemMessage]
 * @property {{ permissionDecisionReason?: string, additionalContext?: string }} [hookSpecificOutput]
 */

/**
 * Whatever goes wrong here, the agent goes on.
 * @param {string} cwd
 * @param {object} payload
 * @returns {Promise<Reply>}
 */
async function callGuard(cwd, payload) {
  try {
    // Git brings its own sh, which Windows does not have on PATH.
    const name = "handoff-guard-agent";
    const child = spawn("git", ["-c", `alias.${name}=!${SCRIPT}`, name], {
      cwd,
      stdio: ["pipe", "pipe", "ignore"],
      timeout: TIMEOUT_MS,
    });
    let reply = "";
    child.stdout.setEncoding("utf8").on("data", (piece) => {
      reply += piece;
    });
    child.stdin.on("error", () => {}).end(JSON.stringify({ cwd, ...payload }));
    await new Promise((settle, fail) =>
      child.on("error", fail).on("close", settle),
    );
    return JSON.parse(reply || "{}");
  } catch (error) {
    return { systemMessage: `handoff-guard: nothing was checked: ${error}` };
  }
}

/**
 * The events that both versions of OpenCode share.
 * @param {string} directory
 * @param {(message: string) => unknown} warn
 */
function connect(directory, warn) {
  /** @type {Map<string, { briefing?: Promise<Reply>, wasCompacted?: boolean, wasSentBack?: boolean, saved: string[] }>} */
  const sessions = new Map();
  /** @param {string} id */
  const session = (id) => {
    const state = sessions.get(id) ?? { saved: [] };
    sessions.set(id, state);
    return state;
  };
  /** @type {(id: string, event: string, fields: object) => Promise<Reply>} */
  const ask = async (id, event, fields) => {
    const reply = await callGuard(directory, {
      hook_event_name: event,
      session_id: id,
      ...fields,
    });
    if (reply.systemMessage) warn(reply.systemMessage);
    return reply;
  };

  return {
    /** @type {(id: string, tool: string, input: unknown) => Promise<void>} */
    async beforeTool(id, tool, input) {
      if (!SHELLS.includes(tool)) return;
      const reply = await ask(id, "PreToolUse", {
        tool_name: tool,
        tool_input: input,
      });
      const refusal = reply.hookSpecificOutput?.permissionDecisionReason;
      if (refusal) throw new Error(refusal);
    },

    /** @type {(id: string, tool: string, input: unknown, output: string) => Promise<string | undefined>} */
    async afterTool(id, tool, input, output) {
      if (!SHELLS.includes(tool) && !EDITORS.includes(tool)) return undefined;
      if (SHELLS.includes(tool) && /\bwrite\b/.test(JSON.stringify(input))) {
        session(id).saved.push(...(output.match(/^saved: .*/gm) ?? []));
      }
      const reply = await ask(id, "PostToolUse", {
        tool_name: tool,
        tool_input: input,
      });
      const texts = [reply.reason, reply.hookSpecificOutput?.additionalContext];
      return texts.filter(Boolean).join("\n");
    },

    /**
     * The system prompt is built anew for each request, so the lines stay in it until the turn ends.
     * @type {(id: string, hasHistory: () => boolean | Promise<boolean>) => Promise<string | undefined>}
     */
    async briefing(id, hasHistory) {
      const state = session(id);
      state.briefing ??= (async () => {
        const source = state.wasCompacted
          ? "compact"
          : (await hasHistory())
            ? "resume"
            : "startup";
        return ask(id, "SessionStart", { source });
      })();
      return (await state.briefing).hookSpecificOutput?.additionalContext;
    },

    /** @param {string} id */
    async beforeCompaction(id) {
      await ask(id, "PreCompact", {});
      Object.assign(session(id), { briefing: undefined, wasCompacted: true });
    },

    /** @type {(id: string, message: string) => Promise<string | undefined>} */
    async stop(id, message) {
      const state = session(id);
      state.briefing &&= Promise.resolve({});
      const { reason } = await ask(id, "Stop", {
        last_assistant_message: message,
        turn_output: state.saved.splice(0).join("\n"),
        stop_hook_active: state.wasSentBack === true,
      });
      state.wasSentBack = reason !== undefined;
      return reason;
    },
  };
}

/** @param {ReadonlyArray<{ type: string, text?: string }>} parts */
function textIn(parts) {
  return parts
    .flatMap(({ type, text }) => (type === "text" ? [text] : []))
    .join("\n");
}

/**
 * OpenCode 1.
 * @type {import("@opencode-ai/plugin").Plugin}
 */
const server = async ({ client, directory }) => {
  const guard = connect(directory, (message) =>
    client.tui
      .showToast({ body: { message, variant: "warning" } })
      .catch(() => {}),
  );
  /** @type {(id: string, limit: number) => Promise<import("@opencode-ai/sdk").SessionMessagesResponse>} */
  const latest = async (id, limit) =>
    (
      await client.session
        .messages({ path: { id }, query: { limit } })
        .catch(() => undefined)
    )?.data ?? [];
  return {
    "tool.execute.before": ({ sessionID, tool }, { args }) =>
      guard.beforeTool(sessionID, tool, args),
    async "tool.execute.after"({ sessionID, tool, args }, result) {
      const errors = await guard.afterTool(
        sessionID,
        tool,
        args,
        result?.output ?? "",
      );
      if (errors) result.output += `\n\n${errors}`;
    },
    async "experimental.chat.system.transform"({ sessionID }, { system }) {
      // A new session holds the prompt, and the reply that is being written.
      const lines =
        sessionID &&
        (await guard.briefing(
          sessionID,
          async () => (await latest(sessionID, 3)).length > 2,
        ));
      if (lines) system.push(lines);
    },
    "experimental.session.compacting": ({ sessionID }) =>
      guard.beforeCompaction(sessionID),
    async event({ event }) {
      if (event.type !== "session.idle") return;
      const id = event.properties.sessionID;
      const last = (await latest(id, 1)).at(-1);
      // An agent that the owner interrupted is not started again.
      if (last?.info.role !== "assistant" || last.info.error) return;
      const text = await guard.stop(id, textIn(last.parts));
      if (!text) return;
      const { mode: agent, providerID, modelID } = last.info;
      await client.session
        .promptAsync({
          path: { id },
          body: {
            agent,
            model: { providerID, modelID },
            parts: [{ type: "text", text }],
          },
        })
        .catch(() => {});
    },
  };
};

/**
 * OpenCode 2.
 * @type {import("@opencode/plugin").Plugin.Plugin["setup"]}
 */
const setup = async ({ location, session, tool }) => {
  const guard = connect(location.directory, (message) => console.warn(message));
  await tool.hook("execute.before", (call) =>
    guard.beforeTool(call.sessionID, call.tool, call.input),
  );
  await tool.hook("execute.after", async (call) => {
    if (call.status !== "completed") return;
    const { content = [] } = call.result;
    const parts =
      typeof content === "string"
        ? [{ type: /** @type {const} */ ("text"), text: content }]
        : content;
    const text = await guard.afterTool(
      call.sessionID,
      call.tool,
      call.input,
      textIn(parts),
    );
    if (text)
      call.result = {
        ...call.result,
        content: [...parts, { type: "text", text }],
      };
  });
  await session.hook("context", async ({ sessionID, messages, system }) => {
    const text = await guard.briefing(sessionID, () =>
      messages.some(({ role }) => role === "assistant"),
    );
    if (text) system.push({ type: "text", text });
  });
  await session.hook("compaction", ({ sessionID }) =>
    guard.beforeCompaction(sessionID),
  );
  await session.hook("experimental.idle", async ({ sessionID }) => {
    const messages = await session.context({ sessionID }).catch(() => []);
    const replies = messages.flatMap((message) =>
      message.type === "assistant" ? [message.content] : [],
    );
    const text = await guard.stop(sessionID, textIn(replies.at(-1) ?? []));
    if (text) await session.synthetic({ sessionID, text }).catch(() => {});
  });
};

export default { id: "handoff-guard", server, setup };
