import { appendFileSync } from "node:fs";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { PROTOCOLS } from "./protocols.js";

/** Every session has a network namespace to itself, so the port is always free. */
const PORT = 8377;
export const MODEL_URL = `http://127.0.0.1:${PORT}`;

/**
 * Serves a model that gives these `replies` in order, and "Done." after them. For each request it appends a line
 * to `log`: all the text that has come since the model last spoke.
 */
export function serveModel({ replies, log }) {
  let requests = 0;
  const server = createServer(async (request, response) => {
    const protocol = PROTOCOLS.find(({ path }) => path.test(request.url.split("?")[0]));
    if (protocol === undefined) return response.writeHead(404).end();
    const body = await json(request);
    // A request for a title or a summary must not use up a reply. It offers no tools, or asks for JSON.
    const isTurn = offersTools(body) && body.text?.format === undefined;
    if (isTurn) appendFileSync(log, `${JSON.stringify(newsIn(protocol, body))}\n`);
    const reply = (isTurn && replies.shift()) || { say: "Done." };
    response.writeHead(200, { "content-type": "text/event-stream" });
    response.end(protocol.events(reply, ++requests, body).map(serverSentEvent).join(""));
  });
  return new Promise((settle) => server.listen(PORT, "127.0.0.1", settle));
}

function offersTools(body) {
  return [body, ...(body.input ?? [])].some(({ tools }) => tools?.length > 0);
}

function newsIn({ history, isOwn }, body) {
  const last = history(body).findLastIndex(isOwn);
  return stringsIn(last === -1 ? body : history(body).slice(last + 1)).join("\n");
}

function stringsIn(value) {
  return typeof value === "string" ? [value] : Object.values(value ?? {}).flatMap(stringsIn);
}

function serverSentEvent(data) {
  const name = data.type ? `event: ${data.type}\n` : "";
  return `${name}data: ${typeof data === "string" ? data : JSON.stringify(data)}\n\n`;
}
