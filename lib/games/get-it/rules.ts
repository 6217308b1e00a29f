import { NUMBER_CARDS } from "@/lib/maths/decks";
import { randomFrom, type Seed } from "@/lib/maths/random";
import type { Applied, Context, GameEvent } from "../contract";
import { copyOf } from "../copy";
import type { Seat } from "../seat";
import { dealChallenge } from "./challenge";
import { countAgreement, dealAnotherCard, dealRound, turnCard } from "./dealing";
import type { Move } from "./moves";
import { missCall, play } from "./play";
import { dealPractice, learnAsGuest } from "./practice";
import { refuse, type Refused } from "./refuse";
import { newPlayer, takeSeat } from "./seating";
import type { Settings } from "./settings";
import { dealSolitaire, putBy } from "./solitaire";
import { isHere, playerAt, seated, type Draft, type State } from "./state";
import { choose, hasChoice, isVictim } from "./steal";
import { TARGET_DECKS } from "./targets";
import { isSolo } from "./variants";
import { finish } from "./wins";

export function start(settings: Settings, seats: Seat[], seed: Seed, { now, learners = {} }: Context): State {
  const random = randomFrom(seed);
  const { variant } = settings;
  const state: State = {
    settings,
    seed,
    players: seats.map(newPlayer),
    numbers: { pile: random.shuffle(NUMBER_CARDS), discards: [] },
    // A target deck is shuffled when it is first drawn from.
    targets: { white: { pile: [], discards: [] }, gold: { pile: [], discards: [] } },
    centre: { cards: [], coming: [] },
    run: { unseen: [], putBy: [] },
    challenge: null,
    practice: null,
    phase: { kind: "thinking" },
    thinking: { from: now, halfAgreedAt: null },
    round: isSolo(variant) ? 1 : 0,
    deal: 0,
    lastId: 0,
    latestWin: null,
  };
  const draft: Draft = { state, now, random, learners, attempts: [] };
  const [first] = state.players;
  if (variant === "solitaire" && first) dealSolitaire(draft, first, settings.run ?? TARGET_DECKS.white.length);
  else if (variant === "challenge" && first) dealChallenge(draft, first);
  else if (variant === "practice" && first) dealPractice(draft, first);
  else dealRound(draft);
  state.seed = random.seed();
  return state;
}

/** What happens when the table has waited long enough, by its clock or by the host's word (A3). */
function moveOn(draft: Draft): void {
  const { state } = draft;
  switch (state.phase.kind) {
    case "thinking":
    case "resting":
      if (!isSolo(state.settings.variant)) dealAnotherCard(draft);
      else if (!state.challenge)
        for (const player of seated(state)) (state.practice ? dealPractice : putBy)(draft, player);
      break;
    case "calling":
    case "stealing":
      missCall(draft);
      break;
    case "stealWindow":
      turnCard(draft);
      break;
    case "choosing":
      choose(draft, "keep");
      break;
    case "showing":
      dealRound(draft);
      break;
    case "over":
      break;
  }
}

/** A5: whether the phase waits on someone who has gone, or for something that can no longer happen. */
function waitsInVain(state: State): boolean {
  const { phase } = state;
  switch (phase.kind) {
    case "calling":
      return !isHere(playerAt(state, phase.seat));
    case "stealing":
      return !isHere(playerAt(state, phase.thief)) || !isVictim(playerAt(state, phase.victim));
    case "choosing":
      return !hasChoice(playerAt(state, phase.thief), playerAt(state, phase.victim));
    default:
      return false;
  }
}

function take(draft: Draft, event: GameEvent<Move>): Refused | null {
  if (event.type === "move") return play(draft, event.seat, event.move);
  if (event.type === "seat") return takeSeat(draft, event.seat);
  if (event.type === "finish") finish(draft);
  else moveOn(draft);
  return null;
}

export function apply(
  before: State,
  event: GameEvent<Move>,
  { now, wall, learners = {} }: Context,
): Applied<State> | Refused {
  if (before.phase.kind === "over") return event.type === "move" ? refuse("over") : { state: before, attempts: [] };
  const state = copyOf(before);
  const draft: Draft = { state, now, wall, random: randomFrom(state.seed), learners, attempts: [] };
  const refusal = take(draft, event);
  if (refusal) return refusal;
  if (waitsInVain(state)) moveOn(draft);
  if (state.phase.kind === "thinking") countAgreement(draft);
  learnAsGuest(draft);
  state.seed = draft.random.seed();
  return { state, attempts: draft.attempts };
}
