import fc from "fast-check";
import { expect, test } from "vitest";
import { shareWith } from "@/lib/server/matches/sharing";

test("parts that have not changed become the old objects", () => {
  const before = { players: [{ wins: [1] }, { wins: [] }], deck: [4, 5] };
  const after = { players: [{ wins: [1] }, { wins: [7] }], deck: [4, 5] };
  expect(shareWith(before, after)).toBe(false);
  expect(after.deck).toBe(before.deck);
  expect(after.players[0]).toBe(before.players[0]);
  expect(after.players[1]).toEqual({ wins: [7] });
});

test.each([
  [[1, 2], [1], false],
  [[], {}, false],
  [{ a: null }, {}, false],
  [{ a: 1 }, { a: 1, b: 2 }, false],
  [{ a: undefined, b: 2 }, { b: 2 }, true],
])("%j and %j are the same: %s", (one, other, same) => {
  expect(shareWith(structuredClone(one), structuredClone(other))).toBe(same);
  expect(shareWith(other, one)).toBe(same);
});

test("neither value is ever changed in meaning", () => {
  const { small } = fc.letrec((tie) => ({
    small: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(0, 1, null),
      fc.array(tie("small"), { maxLength: 2 }),
      fc.dictionary(fc.constantFrom("a", "b"), tie("small"), { noNullPrototype: true }),
    ),
  }));
  const property = fc.property(small, small, (before, after) => {
    const [old, fresh] = [structuredClone(before), structuredClone(after)];
    if (shareWith(old, fresh)) expect(before).toEqual(after);
    else expect(before).not.toEqual(after);
    expect([old, fresh]).toEqual([before, after]);
  });
  fc.assert(property, { seed: 3, numRuns: 500 });
});
