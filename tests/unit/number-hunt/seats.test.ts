import { expect, test } from "vitest";
import { numberHunt } from "@/lib/games/number-hunt";
import { plainProfile } from "@/lib/learning/profile";
import { begin, flip, layout, until } from "./play";

test("N1: Gold plays with 8 caps and White with 6", () => {
  expect((["gold", "white"] as const).map((level) => numberHunt.about.defaults(level, "session").caps)).toEqual([8, 6]);
});

test("N4: a missed cap scores nothing, and keeps its face until it has turned back", () => {
  const match = flip(begin(), 1, 5);
  const missed = () => match.view().caps[layout(match).indexOf(5)];
  expect(missed()).toMatchObject({ number: 5, points: 0 });
  until(match, "turnBack");
  expect(missed()).toMatchObject({ number: 5 });
});

test("A3, N17: a flip's clock starts again for a new pace, and for no other change", () => {
  const match = begin();
  const from = match.now;
  match.wait(5_000);
  match.input({ type: "change", seat: 1, profile: plainProfile("gold") });
  expect(match.state.phase).toMatchObject({ until: from + 15_000 });
  match.input({ type: "change", seat: 1, profile: { ...plainProfile("gold"), pace: "double" } });
  expect(match.state.phase).toMatchObject({ until: from + 35_000 });
});

test("N23: help lights three caps, two, then one, in an order that gives nothing away, and is recorded", () => {
  for (let seed = 0; seed < 10; seed++) {
    const match = begin({ early: true }, [], seed);
    for (const hints of [1, 2, 3]) {
      match.play(0, { type: "help" });
      const early = match.view(0).early!;
      expect([early.hints, new Set(early.lit).size, early.lit]).toEqual([hints, 4 - hints, early.lit.toSorted()]);
    }
    flip(match, 1, 2);
    expect(match.work.map(({ attempt }) => attempt)).toMatchObject([
      { helped: true, hints: 3 },
      { helped: false, hints: 0 },
    ]);
  }
});

test("N22: a hunt that is unfinished at the thousandth flip is cut short", () => {
  const match = flip(begin({ early: true }), 1);
  match.state.hunt.flips = 999;
  flip(match, 2);
  expect(match.result).toMatchObject({ winners: [], cutShort: true });
});
