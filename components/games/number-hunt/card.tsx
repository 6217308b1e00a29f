import type { ReactNode } from "react";
import type { GameCard, GameOption } from "@/components/games/contract";
import { ON_OR_OFF } from "@/components/games/on-or-off";
import { SCORE_WORDS } from "@/components/games/score-words";
import { CAP_COUNTS, EARLY_CAP_COUNTS } from "@/lib/games/number-hunt/constants";
import type { AnySettings } from "@/lib/games/contract";
import type { Level } from "@/lib/learning/levels";
import { StillStar } from "./StillStar";

const LEVELS: Record<Level, string> = {
  early:
    "Our early form: 6 caps (or 4) with dots, found together with a partner or a gentle bot. No clock, and nobody loses.",
  white: "A small star of 6 caps: less to remember, and a shorter hunt.",
  gold: "The published rules: a star of 8 caps.",
};

function isEarly({ early }: AnySettings): boolean {
  return early === true;
}

/** The published game's options, none of which the early form has (N22). */
const OPTIONS: GameOption[] = [
  { key: "caps", label: "Caps", choices: CAP_COUNTS.map((caps) => ({ value: caps, label: `${caps} caps` })) },
  {
    key: "bestOf",
    label: "Match",
    choices: [
      { value: 1, label: "One hunt" },
      { value: 3, label: "Best of 3" },
    ],
  },
  {
    key: "flame",
    label: "Streak flame",
    help: "Shows a run of three or more. It scores nothing.",
    choices: ON_OR_OFF,
  },
  { key: "golden", label: "Golden cap", help: "One number in the middle of the run scores 2.", choices: ON_OR_OFF },
  { key: "drift", label: "Drift", help: "Two caps change places after each miss. Much harder.", choices: ON_OR_OFF },
];

function Emblem(): ReactNode {
  return (
    <div className="[container-type:size] grid size-full place-items-center">
      <div className="w-[100cqmin]">
        <StillStar numbers={[0, 2, 0, 0, 1, 0]} wanted={3} />
      </div>
    </div>
  );
}

export const numberHuntCard: GameCard = {
  name: "Number Hunt",
  blurb: "Flip the caps. Find the numbers in order.",
  Emblem,
  options: [
    ...OPTIONS.map((option) => ({ ...option, applies: (settings: AnySettings) => !isEarly(settings) })),
    {
      key: "earlyCaps",
      label: "Caps for early learners",
      choices: EARLY_CAP_COUNTS.map((caps) => ({ value: caps, label: `${caps} caps` })),
      applies: isEarly,
    },
  ],
  ways: [
    { id: "bot", label: "Against a bot", company: "bot", settings: {} },
    { id: "friend", label: "With a friend", company: "friend", settings: {} },
    { id: "face-off", label: "Face-off on one device", company: "oneDevice", settings: {} },
  ],
  describeLevel: (level) => LEVELS[level],
  describeScore: SCORE_WORDS["number-hunt"],
  twists: [
    { label: "Golden cap", help: "One cap scores 2", settings: { golden: true } },
    { label: "Drift", help: "Caps change places", settings: { drift: true } },
    { label: "Big star", help: "10 caps", settings: { caps: 10 } },
    { label: "Best of 3", help: "Win two hunts", settings: { bestOf: 3 } },
  ],
  earlyForm: true,
};
