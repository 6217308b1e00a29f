import type { ReactNode } from "react";
import type { GameCard } from "@/components/games/contract";
import { SCORE_WORDS } from "@/components/games/score-words";
import type { AnySettings } from "@/lib/games/contract";

function Emblem(): ReactNode {
  return (
    <svg aria-hidden viewBox="0 0 100 100" className="size-full">
      <path d="M28 36a22 22 0 0 1 44 0Z" className="fill-gold" />
      <path
        d="M50 8V2M29 16l-4-5M71 16l4-5M20 30l-7-2M80 30l7-2"
        strokeWidth={4}
        strokeLinecap="round"
        className="stroke-gold"
      />
      <rect x={8} y={42} width={84} height={48} rx={8} className="fill-sky" />
      <text x={50} y={77} textAnchor="middle" fontSize={31} className="fill-ink font-display font-semibold">
        7×8
      </text>
    </svg>
  );
}

const asksFacts = ({ form }: AnySettings): boolean => form !== "placement";

const LEVEL_WORDS = {
  early: "Five small sums with ten frames, in each child's own operations.",
  white: "Facts that are due come first, then new ones from the middle of the tables.",
  gold: "Facts that are due come first, then new ones from the hardest tables.",
};

export const warmUpCard: GameCard = {
  name: "Warm-up",
  blurb: "A few sums, picked just for you.",
  Emblem,
  options: [
    {
      key: "form",
      label: "Kind",
      help: "Finding a level takes about five minutes. It climbs from small sums to division, and eases after a slip.",
      choices: [
        { value: "facts", label: "Practise facts" },
        { value: "placement", label: "Find each pupil's level" },
      ],
    },
    {
      key: "questions",
      label: "Sums",
      help: "Early learners get 5, unless you change this.",
      choices: [5, 6, 12, 20].map((value) => ({ value, label: String(value) })),
      applies: asksFacts,
    },
  ],
  ways: [{ id: "solo", label: "Play", company: "solo", settings: {} }],
  describeLevel: (level) => LEVEL_WORDS[level],
  describeScore: SCORE_WORDS["warm-up"],
  earlyForm: true,
};
