"use client";

import { useMemo, useRef, type ReactNode } from "react";
import { InWords } from "@/components/maths/InWords";
import { Prompt } from "@/components/voice/Prompt";
import { Announcer, useAnnouncements } from "@/components/yard/Announcer";
import { Celebration } from "@/components/yard/Celebration";
import { Countdown } from "@/components/yard/Countdown";
import { YardButton } from "@/components/yard/YardButton";
import { letterOf } from "@/lib/games/same-number-hunt/board";
import type { Move } from "@/lib/games/same-number-hunt/state";
import type { View } from "@/lib/games/same-number-hunt/view";
import type { ScreenProps } from "../contract";
import { Board } from "./Board";
import { Buzzer } from "./Buzzer";
import { EarlyScreen } from "./EarlyScreen";
import { Formula } from "./Formula";
import { GetReady } from "./GetReady";
import { Heading } from "./Heading";
import { announcementFor, coachingFor, lineFor } from "./lines";
import { MoreTime } from "./MoreTime";
import { isFull, pickedIn } from "./picks";
import { nameOf, sceneOf, sideOf, type Scene } from "./scene";
import styles from "./screen.module.css";
import { useSounds } from "./sounds";
import { useBeat } from "./use-beat";
import { useControls } from "./use-controls";
import { BUZZER_KEYS, useKeys } from "./use-keys";

/** How many stars to throw: a few for a target, more for the match, and none for the other side's. */
function starsFor({ view: { phase }, flash, judged, mine }: Scene): number {
  const cheers = (seat: number): boolean => mine.length === 0 || mine.includes(seat);
  if (phase.name === "over") return !phase.cutShort && phase.winners.some(cheers) ? 48 : 0;
  return flash && judged && flash.bonus !== null && cheers(flash.seat) ? 14 : 0;
}

function RivalsScreen({
  matchId,
  view,
  players,
  mine,
  clock,
  guided,
  upright,
  play,
}: ScreenProps<View, Move>): ReactNode {
  const { phase } = view;
  const beat = useBeat(clock, phase);
  const scene = useMemo(() => sceneOf(view, players, mine, beat), [view, players, mine, beat]);
  const controls = useControls(matchId, scene, play);
  const buzzer = useRef<HTMLButtonElement>(null);
  // After typing letters, Space and Enter should buzz, wherever the focus had been.
  useKeys(mine, controls, () => buzzer.current?.focus());
  useSounds(scene, beat, clock);

  const { picks, sideAction } = controls;
  const line = lineFor(scene, controls.beaten);
  const isShared = mine.length > 1;
  const isTimed = phase.name === "look" || phase.name === "open" || phase.name === "answer";
  const letters = scene.canPick && isFull(picks) ? pickedIn(picks).map(letterOf).join(" · ") : undefined;
  const stars = starsFor(scene);
  const news = announcementFor(scene, line);
  const tip = guided ? coachingFor(scene, pickedIn(picks).length) : null;
  useAnnouncements([tip !== null && { id: tip, words: tip }]);

  return (
    <div className={styles.frame}>
      <div className={styles.screen} data-seats={mine.length} data-upright={upright || undefined}>
        <Heading scene={scene} />
        <Countdown clock={clock} from={phase.from} until={isTimed ? phase.until : null} className={styles.clock} />
        <div className={styles.lines} data-guided={guided || undefined}>
          <p className={styles.line}>{line}</p>
          {tip !== null && (
            <p className={styles.coaching}>
              <InWords>{tip}</InWords>
            </p>
          )}
        </div>
        <div className={styles.table}>
          <Board scene={scene} controls={controls} />
          {phase.name === "getReady" && <GetReady clock={clock} until={phase.until} />}
        </div>
        <Formula scene={scene} picks={picks} />
        {mine.map((seat, index) => (
          <div key={seat} className={index === 0 ? styles.first : styles.second}>
            <Buzzer
              ref={isShared ? undefined : buzzer}
              action={controls.mainAction(seat)}
              colour={isShared ? sideOf(scene, seat) : "gold"}
              lit={scene.holder === seat || controls.isSending(seat)}
              keyName={(isShared && BUZZER_KEYS[index]) || "Space"}
              owner={isShared ? nameOf(scene, seat) : undefined}
              letters={letters}
            />
          </div>
        ))}
        {mine.length > 0 && (
          <div className={styles.side}>
            <YardButton aria-keyshortcuts="S" aria-disabled={!sideAction.press} onClick={() => sideAction.press?.()}>
              {sideAction.label}
            </YardButton>
          </div>
        )}
      </div>
      {stars > 0 && <Celebration key={phase.name} pieces={stars} />}
      <Announcer line={news} event={`${view.round} ${news}`} />
      <Prompt text={news} />
      {mine.length > 0 && view.pace !== "untimed" && <MoreTime scene={scene} action={controls.listenAction} />}
    </div>
  );
}

export default function Screen(props: ScreenProps<View, Move>): ReactNode {
  return props.view.early ? <EarlyScreen {...props} /> : <RivalsScreen {...props} />;
}
