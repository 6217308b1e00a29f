import type { Viewer } from "../contract";
import { awaitedPlayers, hasSteal } from "./dealing";
import { colourOf, isNarrowed } from "./levelling";
import { aimOf, dealNumber, hasHints, operationsNow, whyNot } from "./permissions";
import { targetsLeft } from "./solitaire";
import { cardsOf, seated, type Player, type State } from "./state";
import { isVictim } from "./steal";
import { nextDeadline, paceOf, showingEnd, stealWindowEnd, thinkingPhase } from "./timing";
import { isSolo } from "./variants";
import type { Action, OwnView, Phase, PlayerView, Target, Tile, View } from "./view-types";
import { winsNeeded } from "./wins";
import { tilesOf } from "./work/workspace";

function phaseView(state: State): Phase {
  const { phase } = state;
  const seatsThat = (test: (player: Player) => boolean): number[] =>
    seated(state).flatMap((player) => (test(player) ? [player.seat.id] : []));
  switch (phase.kind) {
    case "thinking":
      return thinkingPhase(state);
    case "calling":
      return { kind: "calling", seat: phase.seat, from: phase.from, until: nextDeadline(state) };
    case "stealWindow":
      return {
        kind: "stealWindow",
        victims: seatsThat(isVictim),
        tried: seatsThat(({ triedSteal }) => triedSteal),
        from: phase.from,
        until: stealWindowEnd(state, phase.from),
      };
    case "stealing":
    case "choosing":
      return {
        kind: phase.kind,
        thief: phase.thief,
        victim: phase.victim,
        from: phase.from,
        until: nextDeadline(state),
      };
    case "showing":
      return { kind: "showing", from: phase.from, until: showingEnd(state, phase.from) };
    case "resting":
      return { kind: "resting" };
    case "over":
      return { kind: "over", winners: phase.winners };
  }
}

/** G32: who is narrowed is no classmate's business. A bot is told, since it leaves such a pupil's target alone. */
function mayKnowOf(player: Player, mine: Player[]): boolean {
  return mine.some((viewing) => viewing === player || viewing.seat.bot !== null);
}

/** G22 */
function otherCentreTarget(state: State, { seat }: Player): Target | null {
  if (state.settings.variant !== "reverse") return null;
  const other = seated(state).find((each) => !isNarrowed(each.seat) && colourOf(each.seat) !== colourOf(seat));
  return other?.facing?.target ?? null;
}

function playerView(player: Player, awaited: Player[], mine: Player[]): PlayerView {
  const { seat, facing, wins, hand, agreed } = player;
  return {
    seat: seat.id,
    colour: colourOf(seat),
    target: facing?.target ?? null,
    ownTarget: mayKnowOf(player, mine) && isNarrowed(seat),
    wins,
    hand: hand.cards,
    agreed,
    awaited: !agreed && awaited.includes(player),
    away: seat.presence === "away",
  };
}

function preparedSteals(state: State, thief: Player, tiles: Tile[]): OwnView["preparedSteals"] {
  if (!hasSteal(state)) return [];
  return seated(state).flatMap(({ seat, facing }) => {
    const tile = facing && tiles.find(({ value }) => value === String(facing.target.value));
    return tile && seat.id !== thief.seat.id ? [{ victim: seat.id, tile: tile.id }] : [];
  });
}

function ownView(state: State, player: Player): OwnView {
  const { steps, feedback, answers, hint } = player.workspace;
  const cards = cardsOf(state, player);
  const tiles = tilesOf(cards, steps);
  const may = (action: Action): OwnView["may"][Action] => whyNot(state, player, action)?.refused ?? true;
  return {
    seat: player.seat.id,
    target: aimOf(state, player)?.target ?? null,
    otherTarget: otherCentreTarget(state, player),
    cards,
    operations: operationsNow(state, player),
    steps,
    tiles,
    feedback: feedback && { number: answers, ...feedback },
    hint,
    waitUntil: player.waitUntil,
    preparedSteals: preparedSteals(state, player, tiles),
    may: {
      step: may("step"),
      undo: may("undo"),
      hint: may("hint"),
      gotIt: may("gotIt"),
      callFirst: may("callFirst"),
      pass: may("pass"),
      anotherCard: may("anotherCard"),
      steal: may("steal"),
      choose: may("choose"),
      later: may("later"),
      skip: may("skip"),
      nextDeal: may("nextDeal"),
    },
  };
}

/** A1, G4: the decks, the cards to come and other players' workspaces are never read here. */
export function viewOf(state: State, viewer: Viewer): View {
  const { variant } = state.settings;
  const players = seated(state);
  const mine = players.filter(({ seat }) => viewer.seats.includes(seat.id));
  const [viewing] = mine;
  const { challenge } = state;
  const solitaire = variant === "solitaire" ? { made: state.latestWin?.number ?? 0, left: targetsLeft(state) } : null;
  const awaited = isSolo(variant) ? [] : awaitedPlayers(state);
  return {
    variant,
    winsNeeded: winsNeeded(state),
    steal: hasSteal(state),
    hints: hasHints(state),
    pace: paceOf(state),
    round: state.round,
    deal: dealNumber(state, viewing),
    centre: state.centre.cards,
    players: players.map((player) => playerView(player, awaited, mine)),
    phase: phaseView(state),
    latestWin: challenge && !viewing ? null : state.latestWin,
    solitaire,
    skipped: viewing ? (state.practice?.skipped ?? null) : null,
    challenge: challenge && {
      ways: viewing ? challenge.ways.map(({ solution }) => solution) : [],
      foundAll: challenge.foundAll,
    },
    own: viewing ? ownView(state, viewing) : null,
    teams: mine.length > 1 ? mine.map((player) => ownView(state, player)) : [],
  };
}
