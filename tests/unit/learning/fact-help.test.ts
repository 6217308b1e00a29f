import { expect, test } from "vitest";
import { helpWith, pictureOf } from "@/lib/learning/fact-help";
import type { FactRecord } from "@/lib/learning/fact-status";
import type { Sum } from "@/lib/learning/facts";
import type { Operator } from "@/lib/maths/operators";

function sum(text: string): Sum {
  const [left, operator, right] = text.split(" ");
  return { left: Number(left), operator: operator as Operator, right: Number(right) };
}

test.each([
  ["12 + 8", { kind: "tenFrames" }],
  ["20 - 8", { kind: "tenFrames" }],
  ["21 - 8", { kind: "numberLine", start: 21, jumps: [-1, -7] }],
  ["8 + 13", { kind: "numberLine", start: 13, jumps: [7, 1] }],
  ["340 + 125", { kind: "numberLine", start: 340, jumps: [100, 20, 5] }],
  ["5 * 8", { kind: "array", rows: 5, columns: 8, split: null }],
  ["6 * 8", { kind: "array", split: 5 }],
  ["10 * 8", { kind: "array", split: null }],
  ["11 * 8", { kind: "array", split: 10 }],
  ["56 / 8", { kind: "array", rows: 7, columns: 8, split: null }],
  ["50 * 7", { parts: [sum("5 * 50"), sum("2 * 50")] }],
  ["50 * 5", { parts: [sum("4 * 50"), sum("1 * 50")] }],
  ["50 * 10", { parts: [sum("5 * 50"), sum("5 * 50")] }],
  ["50 * 25", { parts: [sum("20 * 50"), sum("5 * 50")] }],
  ["50 * 20", { parts: [sum("10 * 50"), sum("10 * 50")] }],
])("G5: the picture of %s is %j", (text, picture) => {
  expect(pictureOf(sum(text))).toMatchObject(picture);
});

test.each(["5 - 5", "3 - 5", "7 / 2", "0 + 4", "100 / 25", "100 / 5", "50 * 1"])("G5: %s has no picture", (text) => {
  expect(pictureOf(sum(text))).toBeNull();
});

test.each([
  ["7 * 9", "6*9", { known: sum("6 * 9"), result: 54, change: 9 }],
  ["7 * 9", "7*10", { known: sum("7 * 10"), result: 70, change: -7 }],
  ["15 - 8", "7+8", { known: sum("8 + 7"), result: 15, change: null }],
])("G5: help with %s leans on %s when that is secure", (text, known, help) => {
  const secure: FactRecord = { status: "secure", tries: [] };
  expect(helpWith(sum(text), { [known]: secure })).toMatchObject({ kind: "nearby", ...help });
});
