import { readFileSync } from "node:fs";
import { renderToStaticMarkup } from "react-dom/server";
import { describe, expect, test } from "vitest";
import { numberHuntCard } from "@/components/games/number-hunt/card";
import { starFor, tipOf } from "@/components/games/number-hunt/geometry";
import HowToPlay from "@/components/games/number-hunt/HowToPlay";
import Screen from "@/components/games/number-hunt/Screen";
import { tonesFor } from "@/components/games/number-hunt/sounds";
import { numberHunt } from "@/lib/games/number-hunt";
import { CAP_COUNTS } from "@/lib/games/number-hunt/constants";
import { begin, FACE_OFF, flip, GOLD, layout, TO_A_TIE, until, upTo, type Match } from "./play";

function show(match: Match, mine = [0], guided = false): string {
  return renderToStaticMarkup(
    <Screen
      matchId="match"
      view={match.view(...mine)}
      players={["Amara", "Jonas"].map((name, seat) => ({ seat, name, bot: null, presence: "here" }))}
      mine={mine}
      clock={{ now: () => match.now }}
      guided={guided}
      upright={false}
      play={() => Promise.resolve(null)}
    />,
  );
}

const all = (html: string, pattern: RegExp) => [...html.matchAll(pattern)].map(([, first]) => first);
const enabledCaps = (html: string) => all(html, /aria-label="Cap (\w)[^"]*" aria-disabled="false"/g);
const letter = (match: Match, number: number) => "ABCDEFGHIJ"[layout(match).indexOf(number)];

test("A1, N10, N12: the page is the same whatever lies under the caps, coached or not", () => {
  for (const guided of [false, true]) {
    const [one, other] = [1, 2].map((seed) => until(flip(begin({ golden: true }, [], seed), 1, 5), "flip"));
    expect(layout(one!)).not.toEqual(layout(other!));
    expect(show(one!, [1], guided)).toBe(show(other!, [1], guided));
  }
});

test("N4: the caps turn back one after another round the star, ending on the miss", () => {
  const match = until(flip(begin(), 1, 5), "turnBack");
  const after = layout(match).indexOf(5) + 1;
  for (const delay of [/_mover_[^>]*animation-delay:(\d+)ms/g, /_body_[^>]*transition-delay:(\d+)ms/g]) {
    const waits = all(show(match), delay).map(Number);
    expect([...waits.slice(after), ...waits.slice(0, after)]).toEqual([0, 80, 160, 240, 320, 400, 480, 560]);
  }
});

test("N6: only the player whose flip it is has caps to tap", () => {
  const match = flip(begin(), 1);
  expect([[0], [1], []].map((mine) => enabledCaps(show(match, mine)).length)).toEqual([7, 0, 0]);
  expect(enabledCaps(show(flip(match, 5)))).toEqual([]);
});

test("N8, N9: sudden death and best of 3 are said in words", () => {
  const tied = flip(begin({ caps: 6 }), ...TO_A_TIE);
  expect(show(tied)).toContain("A tie! Sudden death");
  expect(show(until(tied, "flip"))).toContain("Sudden death: find the 1 to win");
  const match = flip(begin({ bestOf: 3 }), ...upTo(8));
  expect(show(match)).toContain("Hunt 1 · best of 3");
  expect(show(until(match, "flip"))).toContain("Hunt 2 · best of 3");
});

test("N11: the flame carries the length of the run", () => {
  expect(show(flip(begin(), 1, 2, 3))).toContain('aria-label="Run of 3"');
});

test("N16: each has a half, and the numbers turn toward whoever is to play", () => {
  const match = begin({}, FACE_OFF);
  const halves = (html: string) => all(html, /_line_[^>]*>([^<]*)/g);
  expect(halves(show(match, [0, 1]))).toEqual(["Watch closely", "Your turn: find 1"]);
  expect(show(match, [0, 1])).not.toMatch(/data-facing-away|role="timer"/);
  const blues = show(until(flip(match, 5), "flip"), [0, 1]);
  expect(halves(blues)).toEqual(["Your turn: find 1", "Watch closely"]);
  expect(blues).toMatch(/_faceOff_.*_far_.*Blue: Jonas.*data-facing-away.*_near_.*Red: Amara/);
  expect(enabledCaps(blues)).toHaveLength(8);
  expect(show(match, [])).not.toMatch(/data-facing-away|_faceOff_/);
});

test("N16: the medallion swings round while the caps turn back, and the caps' numbers only afterwards", () => {
  const facing = (match: Match) => all(show(match, [0, 1]), /data-((?:middle-)?facing-away)/g);
  const match = flip(begin({}, FACE_OFF), 5);
  expect(facing(match)).toEqual([]);
  expect(facing(until(match, "turnBack"))).toEqual(["middle-facing-away"]);
  expect(facing(until(match, "flip"))).toEqual(["facing-away", "middle-facing-away"]);
  expect(facing(until(flip(match, 5), "turnBack"))).toEqual(["facing-away"]);
  expect(facing(until(flip(begin({ drift: true }, FACE_OFF), 5), "drift"))).toEqual(["middle-facing-away"]);
  expect(show(until(flip(begin(), 5), "turnBack"))).not.toContain("facing-away");
});

test("a projector is told what was shown, and never that a child was wrong or slow", () => {
  expect(show(flip(begin(), 5), [])).toContain("That cap is 5");
  expect(show(until(begin(), "miss"), [])).toContain("The turn passes");
  expect(show(until(begin(), "miss"), [0])).toContain("Time’s up");
});

describe("N19", () => {
  const heard = (match: Match) => tonesFor(match.view(0), true);

  test("N19: each flip clinks, and a chime climbs with the run", () => {
    const match = begin({ caps: 10 });
    const run = upTo(10).map((number) => heard(flip(match, number)));
    const clink = heard(flip(begin(), 5)).filter(({ hertz }) => hertz > 2000);
    expect(clink).toHaveLength(3);
    for (const tones of run) expect(tones).toEqual(expect.arrayContaining(clink));
    const chimes = run.map((tones) => tones[clink.length]!.hertz);
    expect([...new Set(chimes)].sort((a, b) => a - b)).toEqual(chimes);
  });

  test("N19: a miss sends a soft click to each tip in turn", () => {
    const clicks = heard(until(flip(begin(), 5), "turnBack"));
    expect(clicks.map(({ after }) => after)).toEqual([0, 0.08, 0.16, 0.24, 0.32, 0.4, 0.48, 0.56]);
    expect(clicks.every(({ volume = 1 }) => volume < 0.1)).toBe(true);
  });

  test("N19: each right cap is stamped, and the medallion spins to the next number", () => {
    const html = show(flip(begin(), 1, 2, 7));
    expect(all(html, /_stamp_[^>]*>([^<]*)/g)).toEqual(["+1", "+1"]);
    expect(html).toMatch(/aria-label="Find 3"[^>]*><span class="[^"]*_spinning_/);
  });

  test("N19: the last cap brings a fanfare, and the medallion becomes a star", () => {
    const match = flip(begin(), ...upTo(7));
    const plain = heard(match).length;
    expect(heard(flip(match, 8)).length).toBeGreaterThan(plain + 5);
    expect(show(match)).toMatch(/aria-label="All found"[^>]*><span class="_star_[^>]*>\+3/);
  });
});

describe("N20", () => {
  test("N20: 6 and 9 are underlined, and no other number is", () => {
    const html = show(flip(begin({ caps: 10 }), ...upTo(10)));
    expect(all(html, /_liner_[^>]*><span class="underline[^>]*>(\d+)/g).sort()).toEqual(["6", "9"]);
    expect(html).not.toMatch(/<span class="">[69]</);
  });

  test("N20: the caps, the wanted number and the tray have labels, and flips are announced", () => {
    const match = flip(begin(), 1, 2);
    const html = show(match, [1]);
    expect(all(html, /aria-label="([^"]*)"/g)).toEqual(
      expect.arrayContaining([
        `Cap ${letter(match, 2)}, 2`,
        `Cap ${letter(match, 3)}, face down`,
        "Find 3",
        "Found: 1, 2",
      ]),
    );
    expect(all(html, /role="status"[^>]*>([^<]*)/g)).toEqual([`Cap ${letter(match, 2)} is 2. Plus 1. Amara’s turn`]);
  });

  test.each(CAP_COUNTS)("N20: %i caps are over 60 px on a phone's 280 px star, and never touch", (caps) => {
    const [first, second] = [tipOf(0, caps), tipOf(1, caps)];
    expect((starFor(caps).capSize * 280) / 100).toBeGreaterThan(60);
    expect(Math.hypot(first.x - second.x, first.y - second.y)).toBeGreaterThan(starFor(caps).capSize);
  });

  test("N20: a drift is ringed and said, so that it is plain when nothing slides", () => {
    const match = until(flip(begin({ drift: true }), 5), "drift");
    const moved = upTo(8).filter((number) => letter(match, number) !== letter(begin(), number));
    const html = show(match);
    expect(
      all(html, /Caps (\w and \w) change places/g)[0]
        ?.split(" and ")
        .sort(),
    ).toEqual(moved.map((number) => letter(match, number)).sort());
    expect(all(html, /<(circle) /g)).toHaveLength(2);
  });

  test("N20: with reduced motion, caps fade instead of flipping or sliding", () => {
    const reduced = (file: string) =>
      readFileSync(`components/games/number-hunt/${file}.module.css`, "utf8").split(
        "prefers-reduced-motion: reduce",
      )[1];
    expect(reduced("cap")).toMatch(/\.body,[^}]*transform: none;[^}]*transition: opacity/);
    expect(reduced("star")).toMatch(/\.drifting \{\s*animation: fade-out/);
  });
});

test("N21: the how-to-play page gives the five tips", () => {
  const tips = all(renderToStaticMarkup(<HowToPlay />), /<li><strong[^>]*>([^<]*)/g);
  expect(tips).toEqual(
    [/rival’s flips/, /place on the star/, /not seen/, /Long runs/, /Follow the drift/].map((tip) =>
      expect.stringMatching(tip),
    ),
  );
});

test("every choice that the card offers is a setting that the rules take", () => {
  for (const { key, choices } of numberHuntCard.options) {
    for (const { value } of choices)
      expect(numberHunt.settings.parse({ ...GOLD, [key]: value })).toHaveProperty(key, value);
  }
});
