import type { ReactNode } from "react";
import type { AnySettings } from "@/lib/games/contract";
import type { Level } from "@/lib/learning/levels";
import type { GameCard } from "../contract";
import { SCORE_WORDS } from "../score-words";
import { TilePiece } from "./TilePiece";

function Emblem(): ReactNode {
  return (
    <span aria-hidden className="[container-type:size] grid size-full place-items-center">
      <span className="grid w-[88cqmin] grid-cols-2 gap-[7cqmin]">
        <TilePiece tile={0} face={7} />
        <TilePiece tile={1} face={null} />
        <TilePiece tile={4} face={null} />
        <TilePiece tile={5} face="*" />
      </span>
    </span>
  );
}

function isPractice(settings: AnySettings): boolean {
  return settings.mode === "practice";
}

function isEarly({ early }: AnySettings): boolean {
  return early === true;
}

const LEVELS: Record<Level, string> = {
  early:
    "Our early form: a small board with dots, a look that lasts until the child is ready, and five stars won together.",
  white: "With our house rules: a 15-second look at the board, and another look after two targets that nobody made.",
  gold: "The published rules: one look at the board, of 5 seconds (10 in Practice and against the easy bot).",
};

export const sameNumberHuntCard: GameCard = {
  name: "Same Number Hunt",
  blurb: "See the tiles once, then make the target from memory.",
  Emblem,
  options: [
    {
      key: "mode",
      label: "Rules",
      help: "The show’s rules give 5 seconds to call three letters, with no picking beforehand.",
      choices: [
        { value: "standard", label: "Standard" },
        { value: "show", label: "The show’s rules" },
        { value: "practice", label: "Practice, alone" },
      ],
    },
    {
      key: "lookSeconds",
      label: "Look at the board",
      help: "The published look is 5 seconds, or 10 in Practice and against the easy bot. The others are house rules.",
      choices: [
        { value: null, label: "As published" },
        ...[10, 15, 20, 30].map((value) => ({ value, label: `${value} seconds` })),
      ],
      applies: (settings) => !isEarly(settings),
    },
    {
      key: "lookAgainAfter",
      label: "Another look",
      help: "A house rule: the board is shown again after targets that nobody made.",
      choices: [
        { value: null, label: "Never" },
        { value: 1, label: "After every unmade target" },
        { value: 2, label: "After two unmade targets" },
        { value: 3, label: "After three unmade targets" },
      ],
      applies: (settings) => !isEarly(settings),
    },
    {
      key: "firstTo",
      label: "First to",
      help: "The published game is first to 5. The others are house rules.",
      choices: [1, 2, 3, 5, 7, 10].map((value) => ({ value, label: value === 1 ? "1 point" : `${value} points` })),
      applies: (settings) => !isPractice(settings) && !isEarly(settings),
    },
    {
      key: "practiceTargets",
      label: "Targets",
      help: "The published Practice has 10. The others are house rules.",
      choices: [3, 5, 10, 15, 20].map((value) => ({ value, label: `${value} targets` })),
      applies: (settings) => isPractice(settings) && !isEarly(settings),
    },
    {
      key: "earlyTiles",
      label: "Board for early learners",
      help: "By their operations, a table gets the larger board once all its children have been given taking away.",
      choices: [
        { value: null, label: "By their operations" },
        { value: 6, label: "1 to 5, adding" },
        { value: 9, label: "1 to 7, adding and taking away" },
      ],
      applies: isEarly,
    },
  ],
  ways: [
    {
      id: "practice",
      label: "Practice",
      help: "One look, then targets to make with no buzzer.",
      company: "solo",
      settings: { mode: "practice" },
    },
    { id: "bot", label: "Against a bot", company: "bot", settings: { mode: "standard" } },
    { id: "friend", label: "With a friend", company: "friend", settings: { mode: "standard" } },
    { id: "one-device", label: "Two on one device", company: "oneDevice", settings: { mode: "standard" } },
  ],
  describeLevel: (level) => LEVELS[level],
  describeScore: SCORE_WORDS["same-number-hunt"],
  twists: [
    { label: "Quick game", help: "First to 2", settings: { firstTo: 2 } },
    { label: "Show’s rules", help: "5 seconds to answer", settings: { mode: "show" } },
    { label: "Quick game", help: "3 targets", settings: { practiceTargets: 3 }, solo: true },
  ],
  earlyForm: true,
  isSolo: isPractice,
};
