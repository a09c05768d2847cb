import { expect, test } from "@playwright/test";
import { format, guessType, parse } from "../../static/js/numbers.js";

// The bits are IEEE 754's and two's complement's.
const spellings = [
  ["f32", 0x3dcccccdn, "0.1"],
  ["f32", 0x40000000n, "2.0"],
  ["f32", 0x80000000n, "-0.0"],
  ["f32", 0x7f7fffffn, "3.4028235e38"],
  ["f32", 0xff800000n, "-inf"],
  ["f16", 0x3555n, "0.3333"],
  ["f16", 0x0001n, "6e-8"],
  ["f16", 0xfbffn, "-65500.0"],
  ["f64", 0x400921fb54442d18n, "3.141592653589793"],
  ["i8", 0x80n, "-128"],
  ["i64", 0x8000000000000001n, "-9223372036854775807"],
  ["u64", 0xffffffffffffffffn, "18446744073709551615"],
  ["x16", 0xabn, "0x00ab"],
];

test("numbers are written and read back bit for bit @once", () => {
  for (const [type, bits, text] of spellings) expect([format(bits, type), parse(text, type)]).toEqual([text, bits]);
  const halves = Array.from({ length: 0x7c01 }, (_, bits) => BigInt(bits));
  expect(halves.filter((bits) => parse(format(bits, "f16"), "f16") !== bits)).toEqual([]);
  expect(["256", "-129", "0x100", "1.5", ""].map((text) => parse(text, "u8"))).toEqual(Array(5).fill(undefined));
  expect(parse("1.5", "u32")).toBe(0x3fc00000n);
  expect(
    [
      [0, 5, 0xffffffff],
      [0, 0x3f800000],
      [0x1234abcd, 0xdeadbeef],
    ].map(guessType),
  ).toEqual(["i32", "f32", "x32"]);
});
