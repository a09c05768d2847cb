// This uses IndexedDB itself: a plain `go build` has no library from npm, and must keep projects in the same place.

/**
 * All three are by id: a project's texts, each data file as base64, and a project's last code object.
 * @typedef {Record<"projects" | "data" | "compiled", IDBObjectStore>} Stores
 */
const storeNames = ["projects", "data", "compiled"];

/** @type {Promise<IDBDatabase> | undefined} */
let connection;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
export const answer = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function connect() {
  const request = indexedDB.open("gpuweb", 1);
  request.onupgradeneeded = () => {
    for (const name of storeNames) request.result.createObjectStore(name);
  };
  const database = await answer(request);
  database.onclose = database.onversionchange = () => {
    database.close();
    connection = undefined;
  };
  return database;
}

/**
 * Does all of the work or none, with no other tab in between.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(stores: Stores) => Promise<T>} work may wait for nothing but answers
 */
export async function transact(mode, work) {
  connection ??= connect();
  const database = await connection.catch((error) => {
    connection = undefined;
    throw error;
  });
  const transaction = database.transaction(storeNames, mode);
  const ended = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const stores = /** @type {Stores} */ (Object.fromEntries(storeNames.map((n) => [n, transaction.objectStore(n)])));
  const worked = work(stores).catch((error) => {
    if (!transaction.error) transaction.abort();
    throw error;
  });
  return (await Promise.all([worked, ended]))[0];
}
