import type { ReactNode } from "react";
import type { GameCard } from "@/components/games/contract";
import { SCORE_WORDS } from "@/components/games/score-words";

const STAR = "M0-14 4.1-5.6 13.3-4.3 6.7 2.2 8.2 11.3 0 7-8.2 11.3-6.7 2.2-13.3-4.3-4.1-5.6Z";

function DottedCard({ value, transform }: { value: number; transform: string }): ReactNode {
  return (
    <g transform={transform}>
      <rect x={-20} y={-27} width={40} height={54} rx={6} className="fill-sky" />
      <text y={4} textAnchor="middle" fontSize={29} className="fill-ink font-display font-semibold">
        {value}
      </text>
      {Array.from({ length: value }, (_, index) => (
        <circle key={index} cx={(index - (value - 1) / 2) * 10} cy={15} r={4} className="fill-coral" />
      ))}
    </g>
  );
}

function Emblem(): ReactNode {
  return (
    <svg aria-hidden viewBox="0 0 100 100" className="size-full">
      <DottedCard value={3} transform="translate(28 63) rotate(-8)" />
      <DottedCard value={2} transform="translate(72 63) rotate(8)" />
      <path
        d={STAR}
        transform="translate(50 20)"
        strokeWidth={3}
        strokeLinejoin="round"
        className="fill-gold stroke-gold"
      />
    </svg>
  );
}

export const getItEarlyCard: GameCard = {
  name: "First Get It!",
  blurb: "Put cards together and win five stars.",
  Emblem,
  options: [],
  ways: [{ id: "solo", label: "Play", company: "solo", settings: {} }],
  describeLevel: () =>
    "Five stars, alone or taking turns at a table, with each child’s own operations and deck, and no clock.",
  describeScore: SCORE_WORDS["get-it-early"],
  earlyForm: true,
};
