// Makes one request of a bridge. It is a worker since a worker has a security policy of its own, so
// that the page itself can stay closed to every other machine.

/** @import { BridgeReply } from "./protocol.js" */

/** How long a bridge may be silent, how often it is asked for a sign of life, and the most that each request may take. */
const seconds = { silence: 20, between: 3, list: 50, run: 15 * 60 };

/**
 * The same address answers over HTTP.
 * @param {URL} url
 */
const knock = (url) =>
  fetch(url.href.replace("ws", "http"), { cache: "no-store", signal: AbortSignal.timeout(1000 * seconds.silence) });

/**
 * A page cannot see a websocket's pings, so it knocks while it waits. The page ends the worker at its first message.
 * @param {URL} url
 */
async function watch(url) {
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, 1000 * seconds.between));
    const error = await knock(url).then(
      () => undefined,
      (error) => error,
    );
    if (error?.name === "TimeoutError") return fail(`${url.host} has stopped answering. Is the bridge still running?`);
  }
}

/**
 * A browser does not say why a websocket was refused.
 * @param {URL} url
 */
async function whyRefused(url) {
  const response = await knock(url).catch(() => undefined);
  if (!response) {
    return `${url.host} cannot be reached. Is the bridge running, and does this browser trust its certificate, if it has one?`;
  }
  if (response.status === 401) return "The bridge refused the token. Give its whole URL, as it printed it.";
  const explains =
    [403, 503].includes(response.status) && response.headers.get("Content-Type")?.startsWith("text/plain");
  return explains ? (await response.text()).slice(0, 200) : `${url.host} is busy, or is not a bridge.`;
}

/** @param {string} message */
function fail(message) {
  /** @type {BridgeReply} */
  const reply = { id: 0, error: { code: "device", message } };
  postMessage(JSON.stringify(reply));
}

/** @param {MessageEvent<{ address: string, request: string, isRun: boolean }>} event */
function ask({ data: { address, request, isRun } }) {
  /** @type {WebSocket} */
  let socket;
  try {
    socket = new WebSocket(address);
  } catch {
    fail("A page that came over HTTPS can reach only a bridge with TLS, or one on this machine.");
    return;
  }
  watch(new URL(address));
  const limit = isRun ? seconds.run : seconds.list;
  setTimeout(() => fail(`${new URL(address).host} gave no answer in ${limit} seconds.`), 1000 * limit);
  socket.onclose = async () => fail(await whyRefused(new URL(address)));
  socket.onopen = () => {
    socket.onclose = () => fail("The bridge closed the connection without an answer.");
    socket.send(request);
  };
  socket.onmessage = ({ data }) => postMessage(data);
}

addEventListener("message", ask);
