import { byId, make, setOptions, span } from "../dom.js";
import { bitsOf } from "../numbers.js";

/** @import { Arg, Kernel, Launch, Parameter } from "../protocol.js" */
/** @import { Session } from "../session.js" */
/** @import { Workspace } from "../workspace.js" */

/** @param {string} text */
const list = (text) => text.split(/[\s,]+/).filter(Boolean);

/** @param {number[]} sizes */
const product = (sizes) => sizes.reduce((a, b) => a * b, 1);

/** @param {Arg} arg */
function kindOf(arg) {
  if (arg.image || arg.sampler || arg.same_as || arg.null || arg.bytes) return "other";
  return arg.local_bytes ? "local" : arg.value ? "value" : "buffer";
}

/**
 * An argument that lets a kernel run: an element for each work-item.
 * @param {Parameter} parameter
 * @param {{ global: number[], local: number[] }} launch
 * @returns {Arg}
 */
function defaultArg({ name, kind, type, typeName = "", bytes }, { global, local }) {
  const width = Number(/[a-z](\d+)\W*$/.exec(typeName)?.[1] ?? 1);
  const size = type ? bitsOf(type) / 8 : 4;
  if (kind === "buffer")
    return { name, type: type ?? "u32", count: product(global) * (width === 3 ? 4 : width), fill: "iota" };
  if (kind === "local") return { name, local_bytes: product(local) * size * width };
  if (kind === "other") return /sampler/.test(typeName) ? { name, sampler: {} } : { name, image: { size: [16, 16] } };
  return type ? { name, type, value: Array(bytes / size).fill("1") } : { name, bytes: "00".repeat(bytes) };
}

/**
 * @param {string} program
 * @param {Kernel} kernel
 * @returns {Launch}
 */
export function defaultLaunch(program, kernel) {
  const local = kernel.groupSize ?? [64];
  const global = local.with(0, 4 * local[0]);
  return {
    program,
    kernel: kernel.name,
    global,
    local,
    arg: kernel.parameters?.map((p) => defaultArg(p, { global, local })),
  };
}

/** One argument's fields. */
class ArgumentRow {
  #arg;

  /**
   * @param {Arg} arg
   * @param {Parameter} [parameter] absent if the program does not describe its arguments
   */
  constructor(arg, parameter) {
    const template = byId("launch-argument", HTMLTemplateElement).content.children[0];
    this.#arg = arg;
    this.element = /** @type {HTMLFieldSetElement} */ (template.cloneNode(true));
    this.element.querySelector("legend")?.append(arg.name ?? "", " ", span("muted", parameter?.typeName ?? ""));
    const { name, type = "u32", count, value, local_bytes: local } = arg;
    const contents = arg.file ?? arg.values?.join(", ") ?? arg.fill ?? 0;
    for (const [field, text] of Object.entries({
      name,
      kind: kindOf(arg),
      type,
      count,
      contents,
      value: value?.join(", "),
      local,
    })) {
      this.#field(field).value = String(text ?? "");
    }
    this.#field("kind").onchange = () => this.#showFields(!parameter);
    this.#field("remove").onclick = () => this.element.remove();
    this.#showFields(!parameter);
  }

  /** @param {string} name */
  #field(name) {
    return /** @type {HTMLInputElement} */ (this.element.elements.namedItem(name));
  }

  /** @param {boolean} undescribed */
  #showFields(undescribed) {
    for (const part of this.element.querySelectorAll("[data-kinds]")) {
      const kinds = list(part.getAttribute("data-kinds") ?? "");
      const shown =
        kinds.includes(this.#field("kind").value || "other") || (undescribed && kinds.includes("undescribed"));
      part.toggleAttribute("hidden", !shown);
    }
  }

  /** @returns {Arg} */
  read() {
    const [name, kind, type, contents] = ["name", "kind", "type", "contents"].map((field) =>
      this.#field(field).value.trim(),
    );
    if (kind === "value") return { name, type, value: list(this.#field("value").value) };
    if (kind === "local") return { name, local_bytes: Number(this.#field("local").value) };
    if (kind !== "buffer") return { ...this.#arg, name };
    if (/\.[a-z]{3}$/i.test(contents)) return { name, type, file: contents };
    if (list(contents).length > 1 || contents === this.#arg.values?.[0]) return { name, type, values: list(contents) };
    return { name, type, count: Number(this.#field("count").value), fill: contents };
  }
}

/** The form for the grid and the arguments, filled in from the launch and from the kernel's own description. */
export class LaunchForm {
  #session;
  #workspace;
  #kernel = byId("launch-kernel", HTMLSelectElement);
  #global = byId("launch-global", HTMLInputElement);
  #local = byId("launch-local", HTMLInputElement);
  #options = byId("launch-options", HTMLInputElement);
  /** @type {Kernel[]} */
  #kernels = [];
  /** @type {ArgumentRow[]} */
  #rows = [];

  /**
   * @param {Session} session
   * @param {Workspace} workspace
   */
  constructor(session, workspace) {
    this.#session = session;
    this.#workspace = workspace;
    this.#global.pattern = this.#local.pattern = String.raw`\s*\d+([\s,]+\d+){0,2}\s*`;
    byId("launch").addEventListener("show", () => this.#refresh());
    session.onChange(
      () => workspace.launch,
      (launch) => launch && this.#fill(launch, session.program?.kernels ?? []),
    );
    this.#kernel.onchange = () => this.#fillArguments(this.#read());
    byId("launch-add").onclick = () => {
      const launch = this.#read();
      const arg = { name: `arg${launch.arg?.length}`, type: "u32", count: product(launch.global) };
      this.#fillArguments({ ...launch, arg: [...(launch.arg ?? []), arg] });
    };
    byId("launch-form").onsubmit = (event) => {
      event.preventDefault();
      workspace.build(this.#read());
    };
  }

  get #program() {
    return (
      this.#workspace.launch?.program ??
      /^\s*program\s*=\s*["'](.*)["']/m.exec(this.#workspace.project.launchText)?.[1] ??
      ""
    );
  }

  /** Edits may have changed the launch or the kernel's parameters. */
  async #refresh() {
    const workspace = this.#workspace;
    const data = workspace.project.files.flatMap((file) => (file.data ? file.name : []));
    byId("launch-fills").replaceChildren(...["0", "iota", "random", ...data].map((value) => make("option", { value })));
    if (!workspace.stale || (await workspace.build())) return;
    const kernels = await workspace.describe();
    if (kernels?.length) this.#fill(workspace.launch ?? defaultLaunch(this.#program, kernels[0]), kernels);
    this.#session.repaint();
  }

  /**
   * @param {Launch} launch
   * @param {Kernel[]} kernels
   */
  #fill(launch, kernels) {
    this.#kernels = kernels;
    setOptions(
      this.#kernel,
      kernels.map(({ name }) => name),
    );
    this.#kernel.selectedIndex = Math.max(
      0,
      kernels.findIndex(({ name }) => name === launch.kernel),
    );
    this.#global.value = launch.global.join(", ");
    this.#local.value = launch.local.join(", ");
    this.#options.value = launch.options ?? "";
    this.#fillArguments(launch);
  }

  /** @param {Launch} launch */
  #fillArguments(launch) {
    const kernel = this.#kernels[this.#kernel.selectedIndex];
    const args = launch.arg ?? [];
    const parameters = kernel?.parameters ?? [];
    /** @type {(parameter: Parameter, index: number) => ArgumentRow} */
    const rowFor = (parameter, index) => {
      const byPlace = args.length === parameters.length ? args[index] : undefined;
      const old = args.find(({ name }) => name === parameter.name) ?? byPlace;
      const suits = old && [parameter.kind, "other"].includes(kindOf(old));
      return new ArgumentRow(suits ? old : defaultArg(parameter, launch), parameter);
    };
    this.#rows = kernel?.described ? parameters.map(rowFor) : args.map((arg) => new ArgumentRow(arg));
    byId("launch-add").hidden = Boolean(kernel?.described);
    byId("launch-arguments").replaceChildren(...this.#rows.map(({ element }) => element));
  }

  /** @returns {Launch} */
  #read() {
    return {
      ...this.#workspace.launch,
      program: this.#program,
      kernel: this.#kernel.length > 1 ? this.#kernel.value : undefined,
      global: list(this.#global.value).map(Number),
      local: list(this.#local.value).map(Number),
      options: this.#options.value.trim(),
      arg: this.#rows.filter(({ element }) => element.isConnected).map((row) => row.read()),
    };
  }
}
