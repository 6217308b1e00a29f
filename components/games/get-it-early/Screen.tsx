"use client";

import clsx from "clsx";
import { useEffect, useEffectEvent, type ReactNode } from "react";
import type { ScreenProps } from "@/components/games/contract";
import { useSoundOfChange } from "@/components/games/sounds";
import { Prompt } from "@/components/voice/Prompt";
import { useVoice } from "@/components/voice/use-voice";
import { Announcer } from "@/components/yard/Announcer";
import { Celebration } from "@/components/yard/Celebration";
import type { Move } from "@/lib/games/get-it-early/state";
import type { View } from "@/lib/games/get-it-early/view";
import { countOfScene, countTo, sceneOf, type Built } from "./acting";
import { Cards } from "./Cards";
import { builtOn, helpWith } from "./draft";
import styles from "./early.module.css";
import { FrameBehind } from "./FrameBehind";
import { Goal } from "./Goal";
import { useTurnKeys } from "./keys";
import { Choice, Reward, Signs, Tools } from "./panels";
import { soundOfChange } from "./sounds";
import { SumBoard } from "./SumBoard";
import { Team } from "./Team";
import { Track } from "./Track";
import { useCounting, type Counting } from "./use-counting";
import { useTurn, type Turn } from "./use-turn";
import { countWithMe, wordsFor } from "./words";

interface WorkProps {
  view: View;
  turn: Turn;
  built: Built;
  counting: Counting;
}

function Work({ view, turn, built, counting }: WorkProps): ReactNode {
  const { task, sending } = turn;
  const help = helpWith(view, task);
  const countTogether = useEffectEvent(() =>
    counting.begin({ of: "sum", numbers: countOfScene(sceneOf(built)), opening: countWithMe(built.operator) }),
  );
  // G24: the second step of help counts the sum aloud, and again after each slip.
  const due = task.to === "answer" && help.counting && help.answer === null && [built.values, task.slips].join();
  useEffect(() => (due ? countTogether() : undefined), [due]);

  if (task.to === "decide" || task.to === "goBack") return <Choice view={view} turn={turn} />;
  const answer = sending?.type === "step" ? sending.answer : help.answer;
  return (
    <>
      <SumBoard built={built} answer={answer} numbered={help.counting} counting={counting} />
      {task.to === "answer" ? (
        <Track
          key={[task.left, task.sum.operator, task.right, help.answer].join()}
          end={view.trackEnd}
          from={task.left}
          operator={task.sum.operator}
          tried={task.slips}
          shown={help.answer}
          pointing={turn.pointing}
          onPick={turn.answer}
        />
      ) : (
        <Signs view={view} turn={turn} />
      )}
    </>
  );
}

export default function Screen(props: ScreenProps<View, Move>): ReactNode {
  const { view, mine, guided } = props;
  const counting = useCounting([view.deal, view.phase, view.steps].join());
  const turn = useTurn(props, counting.stop);
  const heard = useVoice() === "ready";
  useTurnKeys(view, turn);
  useSoundOfChange(view, soundOfChange);

  const team = props.players.filter(({ presence }) => presence !== "left");
  const [player, next] = [view.seat, view.next].map((id) => team.find(({ seat }) => seat === id));
  const shared = team.length > 1;
  const making = view.phase === "making";
  const playing = view.own && making;
  const starred = view.phase === "star" || view.phase === "won";
  const goesOn = view.phase === "star" && (view.own || mine.includes(view.next));
  const built = builtOn(view, turn.draft);
  const company = { shared, name: player?.name ?? "they", next: next?.name ?? "", isNext: mine.includes(view.next) };
  const words = wordsFor(view, turn, company, guided);

  function tapCard(place: number): void {
    const puttingBack = playing && built.picked.includes(place);
    if (playing) turn.tapCard(place);
    const numbers = countTo(view.places[place]?.value ?? 0);
    if (!puttingBack) counting.begin({ of: place, numbers, followsTap: playing && turn.task.to === "pickCard" });
  }

  return (
    <div className={clsx(styles.screen, (guided || !heard) && styles.guided)}>
      <div aria-busy={turn.sending !== null} className={styles.layout}>
        <FrameBehind change={built.picked.join()}>
          <Goal
            view={view}
            line={words.shown}
            owner={shared ? player : undefined}
            idle={!playing && !goesOn}
            counting={counting}
          />
        </FrameBehind>
        <Cards
          key={view.nudges}
          view={view}
          picked={built.picked}
          choosing={playing && turn.task.to === "pickCard"}
          pointing={turn.pointing}
          typing={!playing || turn.task.to !== "answer"}
          counting={counting}
          onTap={tapCard}
        />
        {playing && (
          // A tapped card lifts at once. Its counters' flight and the track are slow to lay out.
          <FrameBehind change={built.picked.join()}>
            <Work view={view} turn={turn} built={built} counting={counting} />
          </FrameBehind>
        )}
        {playing && <Tools view={view} turn={turn} />}
        {making && !playing && <SumBoard built={built} answer={null} numbered={false} counting={counting} />}
        {making && !playing && <Team players={team} turn={view.seat} />}
        {starred && <Reward view={view} next={shared ? next : undefined} onNext={goesOn ? turn.again : null} />}
      </div>
      {starred && <Celebration key={view.stars} pieces={view.phase === "won" ? 60 : 30} />}
      <Prompt key={view.nudges} text={counting.busy ? null : words.spoken} />
      <Announcer line={words.announced} event={[view.deal, view.nudges, words.announced].join()} aloud={false} />
    </div>
  );
}
