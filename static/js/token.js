import { recall, remember } from "./settings.js";

// A browser sends its cookies to every port of a host, whoever listens there. So the server's cookie opens only
// the page's own files, and the token is kept in storage, which belongs to one port.
const key = `token:${new URL(".", document.baseURI).pathname}`;
const given = new URLSearchParams(location.search).get("token");
if (given && "server" in document.body.dataset) remember(key, given);
const token = given ?? recall(key);

/**
 * The address of one of the server's routes, with its token.
 * @param {string} name
 */
export function route(name) {
  const url = new URL(name, document.baseURI);
  if (typeof token === "string") url.searchParams.set("token", token);
  return url;
}
