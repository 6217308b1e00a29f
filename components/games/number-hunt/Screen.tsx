"use client";

import clsx from "clsx";
import type { ReactNode } from "react";
import type { Player, ScreenProps } from "@/components/games/contract";
import { Prompt } from "@/components/voice/Prompt";
import { Celebration } from "@/components/yard/Celebration";
import { Countdown } from "@/components/yard/Countdown";
import { rivalOf, SIDES, type Side } from "@/lib/games/number-hunt/constants";
import type { Move } from "@/lib/games/number-hunt/state";
import type { View } from "@/lib/games/number-hunt/view";
import { EarlyScreen } from "./EarlyScreen";
import { FlipNews } from "./FlipNews";
import { PlayerPanel, sideInLight } from "./PlayerPanel";
import styles from "./screen.module.css";
import { useSounds } from "./sounds";
import { Star } from "./Star";
import { Tray } from "./Tray";
import { useFlips } from "./use-flips";
import { announcement, coaching, headline, shortName, SIDE_NAMES, stage, whatNext, type Reader } from "./words";

/** The line under a name when the headline is elsewhere. */
function panelLine(view: View, side: Side, me: Side | null, player: Player | undefined): string {
  if (player?.presence === "away") return "Away · a bot plays";
  const who = side === me ? `You are ${SIDE_NAMES[side]}` : SIDE_NAMES[side];
  return view.phase.name === "flip" && view.turn === side ? `${who} · to play` : who;
}

/** N16: each half says what is happening to its own player. */
function faceOffLine(view: View, reader: Reader): string {
  return view.phase.name === "flip" && view.turn !== reader.me ? "Watch closely" : headline(view, reader);
}

function RivalsScreen({ view, players, mine, clock, guided, upright, play }: ScreenProps<View, Move>): ReactNode {
  const { phase, turn } = view;
  const playerOn = (side: Side): Player | undefined => players.find(({ seat }) => seat === view.sides[side].seat);
  const nameOf = (side: Side): string => playerOn(side)?.name ?? SIDE_NAMES[side];
  const mySides = SIDES.filter((side) => mine.includes(view.sides[side].seat));
  const faceOff = !upright && view.faceOff && mySides.length === SIDES.length;
  const me = mySides.length === 1 ? (mySides[0] ?? null) : null;
  const reader: Reader = { me, names: { red: shortName(nameOf("red")), blue: shortName(nameOf("blue")) } };
  const near = me ?? "red";
  const myTurn = mySides.includes(turn);
  const live = myTurn && phase.name === "flip";
  const inLight = sideInLight(view);
  const facingAway = faceOff && (inLight ?? near) !== near;
  // The medallion and the glow go round while the caps turn back, so that all is at rest when the next player may tap.
  const faced = faceOff && (phase.name === "turnBack" || phase.name === "drift") ? rivalOf(turn) : inLight;
  const won = (phase.name === "between" || (phase.name === "over" && !phase.cutShort)) && phase.winner !== null;

  const noteClass = clsx(styles.note, view.suddenDeath && "font-semibold text-gold");

  const tip = guided && me && !view.suddenDeath ? coaching(view, me) : null;
  const news = announcement(view, reader);

  const { lifted, flip } = useFlips(play, view.step);
  useSounds(view, myTurn);

  const half = (side: Side): ReactNode => (
    <div className={clsx(styles.half, side === near ? styles.near : styles.far)}>
      {faceOff && (
        <div aria-hidden={side !== near} className={styles.beforePanel}>
          <p className={noteClass}>{stage(view)}</p>
          <Tray view={view} />
        </div>
      )}
      <PlayerPanel
        view={view}
        side={side}
        name={nameOf(side)}
        player={playerOn(side)}
        line={faceOff ? faceOffLine(view, { ...reader, me: side }) : panelLine(view, side, me, playerOn(side))}
      />
    </div>
  );

  return (
    <div className={styles.screen}>
      <div
        className={clsx(
          styles.layout,
          faceOff ? styles.faceOff : styles.apart,
          (upright || mine.length === 0) && styles.forRoom,
        )}
        data-lit={faced}
      >
        {half(rivalOf(near))}
        {!faceOff && (
          <div className={styles.prompt}>
            <p className={clsx(styles.headline, live && "text-gold")}>{headline(view, reader)}</p>
            <p className={noteClass}>{tip ?? stage(view)}</p>
          </div>
        )}
        <div className={styles.yard}>
          <div className={styles.square}>
            <Star
              view={view}
              clock={clock}
              myTurn={myTurn}
              lifted={live ? lifted : []}
              facingAway={facingAway}
              middleFacingAway={faceOff && (faced ?? near) !== near}
              onFlip={(place) => flip(view.sides[turn].seat, place)}
            />
            {phase.name === "between" && (
              <p className={clsx(styles.banner, facingAway && "rotate-180")}>
                <strong>{headline(view, reader)}</strong>
                {whatNext(view, reader)}
              </p>
            )}
          </div>
        </div>
        {!faceOff && (
          <div className={styles.progress}>
            <Tray view={view} />
            <Countdown
              clock={clock}
              from={phase.name === "flip" ? phase.from : 0}
              until={phase.name === "flip" ? phase.until : null}
              className={clsx("w-full", live && "text-gold")}
            />
          </div>
        )}
        {half(near)}
      </div>
      {won && (me === null || me === inLight) && <Celebration />}
      <FlipNews view={view} line={news} />
      <Prompt text={news} />
    </div>
  );
}

export default function Screen(props: ScreenProps<View, Move>): ReactNode {
  return props.view.early ? <EarlyScreen {...props} /> : <RivalsScreen {...props} />;
}
