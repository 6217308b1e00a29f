import type { ReactNode } from "react";
import type { GameCard, GameOption } from "@/components/games/contract";
import { ON_OR_OFF } from "@/components/games/on-or-off";
import { SCORE_WORDS } from "@/components/games/score-words";
import { NumberCard } from "@/components/yard/NumberCard";
import { TargetCard } from "@/components/yard/TargetCard";
import type { AnySettings } from "@/lib/games/contract";
import type { Level } from "@/lib/learning/levels";

function Emblem(): ReactNode {
  return (
    <span aria-hidden className="[container-type:size] relative block size-full">
      <span className="absolute top-1/2 left-1/2 h-[56cqmin] w-[40cqmin] -translate-x-[120%] -translate-y-[42%] -rotate-12">
        <NumberCard value={7} />
      </span>
      <span className="absolute top-1/2 left-1/2 h-[56cqmin] w-[40cqmin] translate-x-[20%] -translate-y-[42%] rotate-12">
        <NumberCard value={8} />
      </span>
      <span className="absolute top-1/2 left-1/2 h-[56cqmin] w-[40cqmin] -translate-x-1/2 -translate-y-[68%]">
        <TargetCard value={56} />
      </span>
    </span>
  );
}

function atATable({ variant }: AnySettings): boolean {
  return variant !== "solitaire" && variant !== "practice" && variant !== "challenge";
}

const OPTIONS: GameOption[] = [
  {
    key: "variant",
    label: "Way to play",
    help: "In Continuous the cards stay after a win, so nobody's working is wiped. Basic deals afresh. In Reverse Continuous each player has their own cards and all chase one target. Practice is solo, with deals chosen for each pupil.",
    choices: [
      { value: "continuous", label: "Continuous" },
      { value: "basic", label: "Basic" },
      { value: "reverse", label: "Reverse Continuous" },
      { value: "solitaire", label: "Solitaire" },
      { value: "practice", label: "Practice" },
    ],
  },
  {
    key: "steal",
    label: "The steal",
    help: "A player who asks for another card when their target could be made may have it stolen.",
    choices: ON_OR_OFF,
    applies: ({ variant }) => variant === "basic" || variant === "continuous",
  },
  {
    key: "wins",
    label: "Wins that take the game",
    choices: Array.from({ length: 10 }, (_, index) => ({ value: index + 1, label: String(index + 1) })),
    applies: atATable,
  },
  {
    key: "thinkingSeconds",
    label: "Thinking time",
    help: "How long before the next card is dealt unasked.",
    choices: [
      { value: 30, label: "30 seconds" },
      { value: 60, label: "1 minute" },
      { value: 120, label: "2 minutes" },
      { value: 300, label: "5 minutes" },
      { value: null, label: "No limit" },
    ],
    applies: atATable,
  },
  {
    key: "quickStart",
    label: "Quick start",
    help: "Opens with four cards, or five with a Gold target, instead of two.",
    choices: ON_OR_OFF,
    applies: atATable,
  },
  {
    key: "hints",
    label: "Hints",
    help: "Three steps: how many cards, which cards, then a first step. Solo play always has them.",
    choices: ON_OR_OFF,
    applies: atATable,
  },
  {
    key: "run",
    label: "Targets to make",
    help: "The usual is 10 in Practice, and all 40 in Solitaire.",
    choices: [...[5, 10, 20].map((value) => ({ value, label: String(value) })), { value: null, label: "The usual" }],
    applies: (settings) => !atATable(settings),
  },
];

const LEVEL_WORDS: Record<Level, string> = {
  early: "Early learners play on their own with cards from 1 to 10, with no clock and no losing.",
  white: "White targets run from 11 to 99, and most take three or four cards.",
  gold: "Gold targets run from 84 to 999, and most take five or six cards.",
};

export const getItCard: GameCard = {
  name: "Get It!",
  blurb: "Make your target from the number cards.",
  Emblem,
  options: OPTIONS,
  ways: [
    {
      id: "practice",
      label: "Practice",
      help: "New cards each time, picked for you. No clock.",
      company: "solo",
      settings: { variant: "practice", run: 10 },
    },
    {
      id: "solitaire",
      label: "Solitaire",
      help: "Keep the same cards for every target. No clock.",
      company: "solo",
      settings: { variant: "solitaire", run: 10 },
    },
    { id: "bot", label: "Against a bot", company: "bot", settings: { variant: "continuous" } },
    { id: "friend", label: "With a friend", company: "friend", settings: { variant: "continuous" } },
    {
      id: "teams",
      label: "Teams on one screen",
      company: "oneDevice",
      settings: { variant: "continuous", thinkingSeconds: null },
    },
  ],
  describeLevel: (level) => LEVEL_WORDS[level],
  describeScore: SCORE_WORDS["get-it"],
  twists: [
    { label: "Quick game", help: "First to 2", settings: { wins: 2 } },
    { label: "Steal", help: "Take a missed target", settings: { steal: true }, replaces: "Reverse" },
    { label: "Reverse", help: "One target for all", settings: { variant: "reverse" }, replaces: "Steal" },
    { label: "Hints", help: "Help when stuck", settings: { hints: true } },
    { label: "Quick game", help: "5 targets", settings: { run: 5 }, solo: true, replaces: "Whole deck" },
    {
      label: "Whole deck",
      help: "All 40 targets",
      settings: { run: null },
      solo: true,
      way: "solitaire",
      replaces: "Quick game",
    },
  ],
  isSolo: (settings) => !atATable(settings),
  homeworkWords: {
    describe: ({ variant }) =>
      variant === "practice"
        ? "Practice: each puzzle is chosen for the pupil, and leads through facts that they do not yet know."
        : undefined,
    targets: "One that takes every hint counts as half.",
  },
};
