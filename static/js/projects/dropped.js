import { MaxMessageBytes } from "../protocol.js";

/** @import { File as NamedFile } from "../protocol.js" */

/** @typedef {{ path: string, blob: Blob }} Dropped A file that is not read yet. The path has any folders that came with it. */

const maxFiles = 4096;
const maxTextBytes = 16 << 20;
/** Bytes travel as base64, and a request has one limit for all its files. */
const maxTotalBytes = (MaxMessageBytes / 4) * 3;

/** @param {string} name */
const isHidden = (name) => name.startsWith(".") || name === "node_modules";

/** @param {number} bytes */
export function checkTotal(bytes) {
  if (bytes > maxTotalBytes) throw new Error(`The debugger takes at most ${maxTotalBytes >> 20} MiB of files.`);
}

/**
 * @param {FileList | File[] | null} files
 * @returns {Dropped[]}
 */
export function fromPicker(files) {
  const all = [...(files ?? [])].map((blob) => ({ path: blob.webkitRelativePath || blob.name, blob }));
  return all.filter(({ path }) => !path.split("/").slice(1).some(isHidden));
}

/**
 * @param {DataTransfer} transfer is read before the first await, since it is emptied when its event ends
 * @returns {Promise<Dropped[]>}
 */
export async function fromDrop(transfer) {
  const entries = [...transfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some(({ isDirectory }) => isDirectory)) return fromPicker(transfer.files);
  /** @type {Dropped[]} */
  const dropped = [];
  for (const entry of entries) {
    const path = entry.fullPath.slice(1);
    try {
      if (entry.isDirectory) entries.push(...(await list(entry)).filter(({ name }) => !isHidden(name)));
      else dropped.push({ path, blob: await fileOf(entry) });
    } catch {
      throw new Error(`${path} cannot be read.`);
    }
    if (entries.length > maxFiles) throw new Error(`The folder has more than ${maxFiles} files. Drop a smaller one.`);
  }
  return dropped;
}

/**
 * @param {FileSystemEntry} entry
 * @returns {Promise<File>}
 */
const fileOf = (entry) =>
  new Promise((resolve, reject) => /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject));

/** @param {FileSystemEntry} folder */
async function list(folder) {
  const reader = /** @type {FileSystemDirectoryEntry} */ (folder).createReader();
  /** @type {FileSystemEntry[]} */
  const entries = [];
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (!batch.length) return entries;
    entries.push(...batch);
  }
}

/** @param {Dropped} file */
export async function readText({ path, blob }) {
  if (blob.size > maxTextBytes) throw new Error(`${path} is larger than the limit of ${maxTextBytes >> 20} MiB.`);
  const text = await blob.text().catch(() => {
    throw new Error(`${path} cannot be read.`);
  });
  return text.replaceAll("\r\n", "\n");
}

/**
 * @param {Dropped} file
 * @param {boolean} asText
 * @returns {Promise<NamedFile>}
 */
export async function read(file, asText) {
  if (asText) return { name: file.path, text: await readText(file) };
  const reader = new FileReader();
  await new Promise((resolve, reject) => {
    reader.onload = resolve;
    reader.onerror = () => reject(new Error(`${file.path} cannot be read.`));
    reader.readAsDataURL(new Blob([file.blob]));
  });
  return { name: file.path, data: String(reader.result).split(",")[1] };
}
