/**
 * A value is a bigint of its bits. Its type is spelled as in a launch file, such as "f32", or with x for hex, as in "x32".
 * @typedef {string} Type
 */

const scratch = new DataView(new ArrayBuffer(8));
const plain = new Intl.NumberFormat("en");
const compact = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });

/** @type {Record<string, Type>} */
export const wordTypes = { hex: "x32", signed: "i32", unsigned: "u32", float: "f32" };

/** @param {Type} type */
export const bitsOf = (type) => Number(type.slice(1));

/** @param {number} n */
export const grouped = (n) => plain.format(n);

/** @param {number} n */
export const brief = (n) => compact.format(n);

/**
 * @param {number} n
 * @param {string} noun
 */
export const count = (n, noun) => `${grouped(n)} ${noun}${n === 1 ? "" : "s"}`;

/**
 * @param {number | bigint} value
 * @param {number} digits
 */
export const hex = (value, digits) => `0x${value.toString(16).padStart(digits, "0")}`;

/**
 * @param {bigint} mask
 * @param {number} lane
 */
export const hasLane = (mask, lane) => ((mask >> BigInt(lane)) & 1n) === 1n;

/**
 * Spreads a mask out by lane, which is much quicker than testing each bit.
 * @param {bigint} mask
 */
export function laneFlags(mask) {
  const [digits, flags] = [mask.toString(2), Array(64).fill(false)];
  for (let lane = 0; lane < digits.length; lane++) flags[lane] = digits[digits.length - 1 - lane] === "1";
  return /** @type {boolean[]} */ (flags);
}

/** @param {bigint} mask */
export const laneCount = (mask) => mask.toString(2).replaceAll("0", "").length;

/** @param {string | undefined | null} base64 */
export const decode = (base64) => toBytes(atob(base64 ?? ""));

/** @param {string} text has a character for each byte */
export function toBytes(text) {
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

/**
 * @param {DataView} data
 * @param {number} offset
 * @param {Type} type
 */
export function readBits(data, offset, type) {
  const bits = bitsOf(type);
  if (bits === 64) return data.getBigUint64(offset, true);
  if (bits === 32) return BigInt(data.getUint32(offset, true));
  return BigInt(bits === 16 ? data.getUint16(offset, true) : data.getUint8(offset));
}

/** @param {number} bits */
function fromHalf(bits) {
  const [sign, exponent, fraction] = [bits >> 15 ? -1 : 1, (bits >> 10) & 31, bits & 1023];
  if (exponent === 31) return fraction ? Number.NaN : sign * Infinity;
  return sign * (exponent ? 1024 + fraction : 2 * fraction) * 2 ** (exponent - 25);
}

/** @param {number} value */
function toHalf(value) {
  if (Number.isNaN(value)) return 0x7e00;
  const size = Math.abs(value);
  const exponent = Math.min(Math.max(Math.floor(Math.log2(size)), -14), 16);
  // Adding and taking away 2^52 rounds to the nearest integer, and ties to even.
  const steps = size * 2 ** (10 - exponent) + 2 ** 52 - 2 ** 52;
  return (value < 0 || Object.is(value, -0) ? 0x8000 : 0) | Math.min((exponent + 14) * 1024 + steps, 0x7c00);
}

/**
 * @param {bigint} value
 * @param {Type} type
 */
function toNumber(value, type) {
  if (type[0] !== "f") return Number(type[0] === "i" ? BigInt.asIntN(bitsOf(type), value) : value);
  scratch.setBigUint64(0, value, true);
  if (type === "f16") return fromHalf(Number(value));
  return type === "f32" ? scratch.getFloat32(0, true) : scratch.getFloat64(0, true);
}

/** @type {Record<string, new (bytes: ArrayBuffer, offset: number, length: number) => ArrayLike<number>>} */
const arrays = {
  u8: Uint8Array,
  i8: Int8Array,
  u16: Uint16Array,
  i16: Int16Array,
  u32: Uint32Array,
  x32: Uint32Array,
  i32: Int32Array,
  f32: Float32Array,
  f64: Float64Array,
};

/**
 * @param {ArrayBuffer} bytes
 * @param {Type} type
 */
export function toNumbers(bytes, type) {
  const [data, size] = [new DataView(bytes), bitsOf(type) / 8];
  const length = Math.floor(bytes.byteLength / size);
  if (arrays[type]) return new Float64Array(new arrays[type](bytes, 0, length));
  return Float64Array.from({ length }, (_, i) => toNumber(readBits(data, i * size, type), type));
}

/**
 * @param {number} number
 * @param {Type} type
 */
function floatBits(number, type) {
  if (type === "f16") return BigInt(toHalf(number));
  if (type === "f32") scratch.setFloat32(0, number, true);
  else scratch.setFloat64(0, number, true);
  return readBits(scratch, 0, type);
}

/**
 * Writes a float with the fewest digits that give its bits back, or that fit in `room` characters.
 * It never looks like an integer.
 * @param {bigint} value
 * @param {Type} type
 * @param {number} room
 */
function formatFloat(value, type, room) {
  const number = toNumber(value, type);
  if (!Number.isFinite(number)) return String(number).replace("Infinity", "inf");
  if (number === 0) return value ? "-0.0" : "0.0";
  let text = "";
  for (let digits = 1; digits <= 17; digits++) {
    const rounded = Number(number.toPrecision(digits));
    const wide = Math.abs(rounded) >= 1e6 || Math.abs(rounded) < 1e-4;
    const longer = wide ? rounded.toExponential().replace("+", "") : String(rounded).replace(/^-?\d+$/, "$&.0");
    if (text && longer.length > room) break;
    text = longer;
    if (floatBits(rounded, type) === value) break;
  }
  return text;
}

/**
 * Hex comes without its 0x where room is short.
 * @param {bigint} value
 * @param {Type} type
 * @param {number} [room]
 */
export function format(value, type, room = Infinity) {
  if (type[0] === "f") return formatFloat(value, type, room);
  if (type[0] !== "x") return String(type[0] === "i" ? BigInt.asIntN(bitsOf(type), value) : value);
  const text = hex(value, Math.ceil(bitsOf(type) / 4));
  return text.length > room ? text.slice(2) : text;
}

/**
 * Reads what a user typed: bits after 0x, an integer, or a float. In a float's place "2" means 2.0.
 * @param {string} input
 * @param {Type} type
 * @returns {bigint | undefined} nothing if it is no number or does not fit
 */
export function parse(input, type) {
  const text = input.trim().toLowerCase();
  const bits = bitsOf(type);
  if (/^0x[\da-f]+$/.test(text) || (type[0] !== "f" && /^[-+]?\d+$/.test(text))) {
    const value = BigInt(text);
    return value < 1n << BigInt(bits) && value >= -(1n << BigInt(bits - 1)) ? BigInt.asUintN(bits, value) : undefined;
  }
  if (bits < 16 || !/^[-+]?((\d+\.?\d*|\.\d+)(e[-+]?\d+)?|inf|nan)$/.test(text)) return undefined;
  return floatBits(Number(text.replace("inf", "Infinity")), `f${bits}`);
}

/**
 * Guesses what a register holds: small integers, floats of an everyday size, or else just bits.
 * @param {Uint32Array | number[]} words
 * @returns {Type}
 */
export function guessType(words) {
  let [small, nonZero, everyday] = [0, 0, 0];
  for (let i = 0; i < words.length; i++) {
    const word = words[i] | 0;
    const exponent = (word >>> 23) & 255;
    if (word > -(1 << 20) && word < 1 << 24) small++;
    if (word << 1 !== 0) nonZero++;
    if (Math.abs(exponent - 127) < (words.length > 1 ? 48 : 24) || exponent === 255) everyday++;
  }
  if (small === words.length) return "i32";
  return everyday > 0.8 * nonZero ? "f32" : "x32";
}

/** @param {number} bytes */
export function byteSize(bytes) {
  if (bytes < 1024) return count(bytes, "byte");
  return bytes < 2 ** 20 ? `${(bytes / 1024).toFixed(1)} KiB` : `${(bytes / 2 ** 20).toFixed(1)} MiB`;
}
