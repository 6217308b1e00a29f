import fc from "fast-check";
import { expect, test } from "vitest";
import { clockWords } from "@/components/lesson/controls/clock-words";
import { praiseFor } from "@/components/tournament/words";
import type { GameId } from "@/lib/games/list";
import { gameOf } from "@/lib/games/settings-for";
import { drawGame, shortFormOf, TOURNAMENT_GAMES } from "@/lib/games/tournament/draw";
import { OUTCOMES } from "@/lib/games/tournament/format";
import { leadersOf, outcomeOf, standingsOf, type Played } from "@/lib/games/tournament/standings";
import { randomFrom, seedFromNumber } from "@/lib/maths/random";

const gamesOf = (outcomes: Played["outcome"][][]): Played[] =>
  outcomes.flatMap((own, pupil) =>
    own.map((outcome, index) => ({ round: index + 1, pupilIds: [`p${pupil}`], rivalIds: [], outcome })),
  );
const rank = (outcomes: Played["outcome"][][]) =>
  standingsOf(
    outcomes.map((_, pupil) => `p${pupil}`),
    gamesOf(outcomes),
  );

test.each(["white", "gold"] as const)(
  "N18: a round of Number Hunt at %s is one hunt of 8 caps with the flame",
  (level) => {
    expect(shortFormOf("number-hunt", level)).toMatchObject({ bestOf: 1, caps: 8, flame: true });
  },
);

test("the games offered are those with a short form, and two can play each", () => {
  expect(TOURNAMENT_GAMES).toEqual(["get-it", "same-number-hunt", "number-hunt"]);
  for (const game of TOURNAMENT_GAMES) expect(gameOf(game).about.seats(shortFormOf(game, "white")).min).toBe(2);
});

test("every ticked game is drawn before any comes again, and none twice running", () => {
  const property = fc.property(fc.integer(), fc.subarray(TOURNAMENT_GAMES, { minLength: 1 }), (seed, ticked) => {
    const random = randomFrom(seedFromNumber(seed));
    const drawn: GameId[] = [];
    while (drawn.length < 6) drawn.push(drawGame(ticked, drawn, random));
    for (let from = 0; from < 6; from += ticked.length) {
      expect(drawn.slice(from, from + ticked.length).sort()).toEqual(ticked.toSorted());
    }
    expect(drawn.some((game, index) => game === drawn[index - 1])).toBe(ticked.length === 1);
  });
  fc.assert(property, { seed: 18 });
});

test("a win is 3, a draw 2 and playing 1, and equal points share a place", () => {
  const result = { winners: [1], scores: [], cutShort: true };
  expect([outcomeOf(result, 0), outcomeOf(result, 1), outcomeOf({ ...result, winners: [] }, 0)]).toEqual([
    "played",
    "won",
    "drew",
  ]);
  expect(rank([["played", null], ["won", "played"], [], ["drew", "drew"]])).toEqual([
    { pupilId: "p1", place: 1, points: 4 },
    { pupilId: "p3", place: 1, points: 4 },
    { pupilId: "p0", place: 3, points: 1 },
  ]);
});

test("a pupil who sat at two tables in one round keeps the better result, not both", () => {
  const played = gamesOf([["won", "played"]]).map((game) => ({ ...game, round: 1 }));
  for (const games of [played, played.toReversed()]) expect(standingsOf(["p0"], games)[0]?.points).toBe(3);
});

test("the leaders are five at most and under half, never part of a tie, and never anyone who is last", () => {
  const classes = fc.array(fc.array(fc.constantFrom(...OUTCOMES), { minLength: 1, maxLength: 4 }), {
    minLength: 1,
    maxLength: 30,
    size: "max",
  });
  const property = fc.property(classes, (outcomes) => {
    const standings = rank(outcomes);
    const { named } = leadersOf(standings);
    expect(named).toEqual(standings.slice(0, named.length));
    expect(named.length).toBeLessThanOrEqual(5);
    expect(named.length).toBeLessThan(standings.length / 2);
    for (const { points } of named) expect(points).toBeGreaterThan(standings[named.length]!.points);
  });
  fc.assert(property, { seed: 18, numRuns: 500 });
  expect(leadersOf(rank([["played"], ["won"], ["drew"]])).named).toEqual([{ pupilId: "p1", place: 1, points: 3 }]);
  expect(leadersOf(rank([["played"], ["won"], ["won"], ["played"]]))).toEqual({ named: [], sharing: 2 });
});

test("the words at the end are true of the pupil's own games", () => {
  expect(praiseFor(["won", "won"])).toBe("You won every game you played!");
  expect(praiseFor(["won", "played"])).toBe("You won 1 game. Well played!");
  expect(praiseFor(["played", "played"])).toBe("You kept going, and that is how you get better.");
});

test("the clock shows 0:00 only when the time is up", () => {
  expect([300_000, 59_001, 1, 0].map(clockWords)).toEqual(["5:00", "1:00", "0:01", "0:00"]);
});
