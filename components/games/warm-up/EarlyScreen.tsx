import clsx from "clsx";
import { Lightbulb } from "lucide-react";
import { useEffect, useEffectEvent, useRef, type ReactNode } from "react";
import type { ScreenProps } from "@/components/games/contract";
import { DOUBLE_TAP_MS } from "@/components/games/double-tap";
import { countOfScene, countTo, sceneOf, type Built } from "@/components/games/get-it-early/acting";
import styles from "@/components/games/get-it-early/early.module.css";
import { Said, Stars } from "@/components/games/get-it-early/pieces";
import { SumBoard } from "@/components/games/get-it-early/SumBoard";
import { Track } from "@/components/games/get-it-early/Track";
import { useCounting, type Counting } from "@/components/games/get-it-early/use-counting";
import { countWithMe } from "@/components/games/get-it-early/words";
import { TAP } from "@/components/games/sounds";
import { Prompt } from "@/components/voice/Prompt";
import { useVoice } from "@/components/voice/use-voice";
import { Announcer, say } from "@/components/yard/Announcer";
import { Celebration } from "@/components/yard/Celebration";
import { NumberCard } from "@/components/yard/NumberCard";
import { CardFrames } from "@/components/yard/TenFrames";
import { YardButton } from "@/components/yard/YardButton";
import { playTones } from "@/lib/client/sound";
import { useGameKeys } from "@/lib/client/use-game-keys";
import type { Move } from "@/lib/games/warm-up/state";
import type { View } from "@/lib/games/warm-up/view";
import { earlyLine, earlyPrompt } from "./early-words";
import { Progress } from "./Progress";
import { useAnswering } from "./use-answering";

/** A longer round has no room for a star a sum. */
const MOST_STARS = 6;

function TwoCards({ values, counting }: { values: number[]; counting: Counting }): ReactNode {
  return (
    <div role="group" aria-label="Cards" className={styles.cards}>
      <div className="grid-cols-[repeat(2,minmax(64px,74cqh))]!">
        {values.map((value, place) => (
          <div key={place} className={styles.place}>
            <button
              type="button"
              aria-label={`Card ${value}`}
              data-place={place}
              onClick={() => counting.begin({ of: place, numbers: countTo(value) })}
            >
              <NumberCard value={value}>
                <CardFrames value={value} lit={counting.reached(place) ?? 0} />
              </NumberCard>
              <Said number={counting.reached(place)} />
            </button>
          </div>
        ))}
      </div>
    </div>
  );
}

/** The warm-up with First Get It!'s cards, counters and number track. */
export function EarlyScreen(props: ScreenProps<View, Move> & { trackEnd: number }): ReactNode {
  const { view, mine, guided, trackEnd } = props;
  const { phase, finished, sum, slip, shown } = view;
  const { open, sending, send, askForHelp } = useAnswering(props);
  const moment = [phase, finished, slip !== null, shown].join();
  const counting = useCounting(moment);
  const heard = useVoice() === "ready";
  const playing = phase === "asking" && mine.includes(view.seat);
  const built: Built = { picked: [0, 1], values: [sum.left, sum.right], operator: sum.operator };
  const prompt = earlyPrompt(view);
  useGameKeys((key) => ({ h: askForHelp, r: () => say(prompt) })[key]);

  const together = { numbers: countOfScene(sceneOf(built)), opening: countWithMe(sum.operator) };
  const countsTogether = playing && slip !== null && shown === null;
  const countTogether = useEffectEvent(() => counting.begin({ of: "sum", ...together }));
  useEffect(() => (countsTogether ? countTogether() : undefined), [countsTogether]);
  const counted = countsTogether ? ` ${together.opening} ${together.numbers.join(", ")}.` : "";

  // The next sum comes at once, and a second tap must not be taken for its answer.
  const pickedAt = useRef(-Infinity);
  function pick(answer: number): void {
    if (!open || performance.now() - pickedAt.current < DOUBLE_TAP_MS) return;
    pickedAt.current = performance.now();
    playTones(TAP);
    void send({ type: "answer", answer });
  }

  return (
    <div className={clsx(styles.screen, (guided || !heard) && styles.guided)}>
      <div aria-busy={sending} className={styles.layout}>
        <div className={clsx(styles.goal, "gap-x-0! text-center")}>
          {view.total <= MOST_STARS ? (
            <Stars won={finished} of={view.total} className={clsx(styles.stars, "justify-center")} />
          ) : (
            <div className={clsx(styles.stars, "w-full")}>
              <Progress finished={finished} total={view.total} />
            </div>
          )}
          <p className={styles.prompt}>{earlyLine(view)}</p>
        </div>
        <TwoCards values={built.values} counting={counting} />
        <SumBoard
          built={built}
          answer={phase === "done" ? (view.last?.result ?? null) : shown}
          numbered={slip !== null}
          counting={counting}
        />
        {playing && (
          <>
            <Track
              key={[finished, shown].join()}
              end={trackEnd}
              from={sum.left}
              operator={sum.operator}
              tried={slip?.answer ? [slip.answer] : []}
              shown={shown}
              pointing
              onPick={pick}
            />
            <div className={styles.tools}>
              <YardButton
                aria-keyshortcuts="H"
                aria-disabled={shown !== null}
                onClick={askForHelp}
                className="col-start-5"
              >
                <Lightbulb aria-hidden className="fill-gold/30 text-gold" />
                <span>Help me</span>
              </YardButton>
            </div>
          </>
        )}
      </div>
      {phase === "done" && <Celebration />}
      <Announcer line={view.last ? `Yes, ${view.last.result}!` : ""} event={finished} />
      <Prompt key={finished} text={counting.busy ? null : prompt} />
      <Announcer line={prompt + counted} event={moment} aloud={false} />
    </div>
  );
}
