import { byId, download } from "./dom.js";
import { has } from "./engine.js";
import { showTab } from "./layout.js";
import { filesOfTestFolder, openTest } from "./miaow.js";
import { defaultLaunch } from "./panels/launch.js";
import { languageOf, withFiles } from "./project.js";
import { MaxLinkLength, MaxMessageBytes } from "./protocol.js";
import { showError } from "./status.js";
import { route } from "./token.js";

/** @import { File as NamedFile } from "./protocol.js" */
/** @import { Session } from "./session.js" */
/** @import { Workspace } from "./workspace.js" */

const stateExtension = ".gpuweb";
const maxTextBytes = 16 << 20;
/** Bytes travel as base64, and a request has one limit for all its files. */
const maxTotalBytes = (MaxMessageBytes / 4) * 3;

/**
 * @param {File} file
 * @returns {Promise<NamedFile>}
 */
async function read(file) {
  const { name } = file;
  if (languageOf(name)) {
    if (file.size > maxTextBytes) throw new Error(`${name} is larger than the limit of ${maxTextBytes >> 20} MiB.`);
    return { name, text: (await file.text()).replaceAll("\r\n", "\n") };
  }
  const reader = new FileReader();
  await new Promise((resolve, reject) => {
    reader.onload = resolve;
    reader.onerror = () => reject(new Error(`${name} cannot be read. Drop files, not folders.`));
    reader.readAsDataURL(new Blob([file]));
  });
  return { name, data: String(reader.result).split(",")[1] };
}

/**
 * A dropped file has no folder, so it takes the path by which the launch names it.
 * @param {NamedFile} file
 * @param {string} launchText
 */
function namedAsIn(file, launchText) {
  const paths = [...launchText.matchAll(/^[^#\n]*\b(?:program|file)\s*=\s*["']([^"'\n]+)/gm)].map((match) => match[1]);
  const name = paths.find((path) => path.split("/").at(-1) === file.name);
  return { file: { ...file, name: name ?? file.name }, named: name !== undefined };
}

/**
 * A .bin file is data, unless it is an ELF file, as Catalyst's binaries are.
 * @param {NamedFile} file
 */
function isProgram({ name, data = "" }) {
  return atob(data.slice(0, 8)).startsWith("\x7fELF") || !/\.(h|clh|inc|npy|bin|raw|dat|png)$/i.test(name);
}

/**
 * Opens a saved state; or a launch with its files; or a program, with a launch made up for it; or adds files to the project.
 * @param {Workspace} workspace
 * @param {File[]} dropped
 */
async function openFiles(workspace, dropped) {
  if (dropped.reduce((sum, file) => sum + file.size, 0) > maxTotalBytes) {
    throw new Error(`The debugger takes at most ${maxTotalBytes >> 20} MiB of files.`);
  }
  const state = dropped.find((file) => file.name.toLowerCase().endsWith(stateExtension));
  if (state) return workspace.openSaved(await state.text());
  if (await openTest(workspace, dropped)) return true;
  const all = await Promise.all(dropped.map(read));
  const launches = all.filter((file) => languageOf(file.name) === "toml");
  if (launches.length > 1) throw new Error("Open one launch file at a time.");
  const launchText = launches[0]?.text ?? workspace.project.launchText;
  const others = all.filter((file) => file !== launches[0]).map((file) => namedAsIn(file, launchText));
  const files = others.map(({ file }) => file);
  const program = others.find(({ file, named }) => !named && isProgram(file))?.file;
  if (launches.length) {
    // A launch and its files may be dropped one after another.
    const kept = workspace.project.files.filter(
      (file) => workspace.id === "files" || namedAsIn(file, launchText).named,
    );
    await workspace.openFiles(withFiles({ launchText, files: kept }, files));
  } else if (program) {
    return openProgram(workspace, program.name, files);
  } else {
    workspace.replace(withFiles(workspace.project, files));
  }
  const built = await workspace.build();
  if (!launches.length && others.some(({ file, named }) => file.data && !named)) showTab("launch");
  return built;
}

/**
 * @param {Workspace} workspace
 * @param {string} program
 * @param {NamedFile[]} files
 */
async function openProgram(workspace, program, files) {
  await workspace.openFiles({
    launchText: `program = ${JSON.stringify(program)}\nglobal = [256]\nlocal = [64]\n`,
    files,
  });
  const kernel = (await workspace.describe())?.[0];
  if (!kernel) return false;
  const built = await workspace.build(defaultLaunch(program, kernel));
  showTab("launch");
  return built;
}

/**
 * @param {Session} session
 * @param {Workspace} workspace
 * @param {(file: File) => void} openResult takes a device's saved result
 */
export function initFiles(session, workspace, openResult) {
  const picker = byId("open-files", HTMLInputElement);
  /** @param {FileList | File[] | null | undefined} list */
  async function open(list) {
    const result = [...(list ?? [])].find(({ name }) => /\.json$/i.test(name));
    const others = [...(list ?? [])].filter((file) => file !== result);
    const opened = !others.length || (await openFiles(workspace, others).catch((error) => showError(error.message)));
    if (opened && result) openResult(result);
  }
  byId("open").onclick = () => picker.click();
  picker.onchange = () => {
    open(picker.files);
    picker.value = "";
  };
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    /** @param {DragEvent} event */
    const handle = (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      event.stopPropagation();
      byId("drop").hidden = type !== "dragover";
      if (type !== "drop") return;
      const files = [...event.dataTransfer.files];
      filesOfTestFolder(event.dataTransfer).then(
        (ofTest) => void open(ofTest ?? files),
        (error) => showError(error.message),
      );
    };
    addEventListener(type, handle, { capture: true });
  }
  byId("share").onclick = async () => {
    if (workspace.stale && !(await workspace.build())) return;
    const { saved } = await session.send({ save: {} });
    if (saved) share(saved.text, session.program?.kernel.name || "state");
  };
}

/**
 * @param {string} text
 * @param {string} name
 */
function share(text, name) {
  const input = byId("share-link", HTMLInputElement);
  const note = byId("share-note");
  const fits = text.length <= MaxLinkLength;
  const url = new URL(location.href);
  const token = route("").searchParams.get("token");
  if (token && has("server") && !has("personal")) url.searchParams.set("token", token);
  else url.searchParams.delete("token");
  url.searchParams.delete("example");
  url.hash = fits ? text : "";
  input.value = url.href;
  byId("share-link-label").hidden = byId("share-copy").hidden = !fits;
  note.textContent = fits ? "" : "This is too much for a link. Save it as a file, and drop that on any gpuweb page.";
  byId("share-file").onclick = () => download(name + stateExtension, text);
  byId("share-copy").onclick = async () => {
    input.select();
    try {
      await navigator.clipboard.writeText(input.value);
      note.textContent = "Copied.";
    } catch {
      note.textContent = "The browser keeps this page from the clipboard. The link is selected: press Ctrl+C.";
    }
  };
  byId("share-dialog", HTMLDialogElement).showModal();
  input.select();
}
