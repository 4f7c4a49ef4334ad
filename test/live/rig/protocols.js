// The four streaming APIs that the programs speak. A reply is `{ say }`, or `{ tool, input }`.

const USAGE = { input: 100, output: 10 };

/**
 * For each: the `path` of its requests, the `history` in one, which items of that are the model's own,
 * and the server-sent `events` that carry a reply.
 */
export const PROTOCOLS = [
  {
    path: /\/v1\/messages$/,
    history: (body) => body.messages,
    isOwn: ({ role }) => role === "assistant",
    events: messagesEvents,
  },
  {
    path: /\/v1\/responses$/,
    history: (body) => body.input,
    isOwn: ({ role, type }) => role === "assistant" || /_call$/.test(type),
    events: responsesEvents,
  },
  {
    path: /\/v1\/chat\/completions$/,
    history: (body) => body.messages,
    isOwn: ({ role }) => role === "assistant",
    events: chatEvents,
  },
  {
    path: /:streamGenerateContent$/,
    history: (body) => body.contents,
    isOwn: ({ role }) => role === "model",
    events: geminiEvents,
  },
];

function messagesEvents({ say, tool, input }, id, { model }) {
  const usage = { input_tokens: USAGE.input, output_tokens: USAGE.output };
  const [block, delta] = tool
    ? [
        { type: "tool_use", id: `toolu_${id}`, name: tool, input: {} },
        { type: "input_json_delta", partial_json: JSON.stringify(input) },
      ]
    : [
        { type: "text", text: "" },
        { type: "text_delta", text: say },
      ];
  const message = { id: `msg_${id}`, type: "message", role: "assistant", model, content: [], usage };
  return [
    { type: "message_start", message },
    { type: "content_block_start", index: 0, content_block: block },
    { type: "content_block_delta", index: 0, delta },
    { type: "content_block_stop", index: 0 },
    { type: "message_delta", delta: { stop_reason: tool ? "tool_use" : "end_turn" }, usage },
    { type: "message_stop" },
  ];
}

function responsesEvents({ say, tool, input }, id) {
  const item = tool
    ? { type: "custom_tool_call", call_id: `call_${id}`, name: tool, input }
    : { type: "message", id: `msg_${id}`, role: "assistant", content: [{ type: "output_text", text: say }] };
  const usage = {
    input_tokens: USAGE.input,
    output_tokens: USAGE.output,
    total_tokens: USAGE.input + USAGE.output,
  };
  return [
    { type: "response.created", response: { id: `resp_${id}` } },
    { type: "response.output_item.done", item },
    { type: "response.completed", response: { id: `resp_${id}`, usage } },
  ];
}

function chatEvents({ say, tool, input }, id, { model }) {
  const call = { name: tool, arguments: JSON.stringify(input) };
  const delta = tool
    ? { tool_calls: [{ index: 0, id: `call_${id}`, type: "function", function: call }] }
    : { content: say };
  const chunk = { id: `chat_${id}`, object: "chat.completion.chunk", created: 0, model };
  return [
    { ...chunk, choices: [{ index: 0, delta: { role: "assistant", ...delta } }] },
    {
      ...chunk,
      choices: [{ index: 0, delta: {}, finish_reason: tool ? "tool_calls" : "stop" }],
      usage: { prompt_tokens: USAGE.input, completion_tokens: USAGE.output },
    },
    "[DONE]",
  ];
}

function geminiEvents({ say, tool, input }) {
  const part = tool ? { functionCall: { name: tool, args: input } } : { text: say };
  return [
    {
      candidates: [{ index: 0, content: { role: "model", parts: [part] }, finishReason: "STOP" }],
      usageMetadata: { promptTokenCount: USAGE.input, candidatesTokenCount: USAGE.output },
    },
  ];
}
