import clsx from "clsx";
import { ChevronLeft, ChevronRight } from "lucide-react";
import { useEffect, type ReactNode } from "react";
import { useCommand } from "@/components/lesson/controls/use-command";
import { usual } from "@/components/lesson/controls/usual-actions";
import { stepWords } from "@/components/maths/verdict-words";
import styles from "@/components/projector/wall.module.css";
import { YardButton } from "@/components/yard/YardButton";
import type { Deal } from "@/lib/server/challenges/deal";
import type { ShownWay } from "@/lib/server/challenges/scene";
import type { ChallengeActions } from "./actions";
import { DealCards } from "./DealCards";

/** A presenter's clicker sends Page Up and Page Down. */
const STEP_KEYS: Record<string, number> = { ArrowRight: 1, PageDown: 1, ArrowLeft: -1, PageUp: -1 };

function captionOf({ by, name }: ShownWay, place: number): ReactNode {
  if (by === "solver") return "Here is one more way";
  if (name === null) return place === 0 ? "One way" : "Another way";
  return (
    <>
      <bdi>{name}</bdi>’s way
    </>
  );
}

interface WayProps {
  way: ShownWay;
  place: number;
  target: number;
  /** The most rows of any way on show, and the units across that each way has. */
  rows: number;
  width: number;
}

function Way({ way, place, target, rows, width }: WayProps): ReactNode {
  const { steps, stepsToCome, solution } = way;
  const whole = solution === null ? "" : `${solution} = ${target}`;
  const fitting = (text: string, most: number): string => `${Math.min(most, (width * 1.9) / text.length)}em`;
  return (
    <section className="flex min-w-0 flex-1 flex-col gap-1 rounded-2xl bg-deep/60 px-3 py-2 text-center">
      <h2 className="truncate font-display text-2xl font-medium text-gold">{captionOf(way, place)}</h2>
      <ol aria-label="Steps" aria-live="polite" className="flex flex-1 flex-col font-display">
        {steps.map(stepWords).map((words, index) => (
          <li key={index} className="grid place-items-center" style={{ height: `${Math.min(4.4, 14 / rows)}em` }}>
            <span
              className={clsx(styles.arrive, "leading-none font-semibold")}
              style={{ fontSize: fitting(words, Math.min(width / 8, 3.4, 11 / rows)) }}
            >
              {words}
            </span>
          </li>
        ))}
        {Array.from({ length: stepsToCome }, (_, index) => (
          <li key={`to come ${index}`} aria-hidden className="py-1" style={{ height: `${Math.min(4.4, 14 / rows)}em` }}>
            <span className="mx-auto block h-full w-56 rounded-xl border-2 border-dashed border-chalk/30" />
          </li>
        ))}
      </ol>
      <p className="grid h-12 shrink-0 place-items-center font-display font-semibold whitespace-nowrap text-mint">
        {whole && (
          <span className={styles.arrive} style={{ fontSize: fitting(whole, 2.2) }}>
            {whole}
          </span>
        )}
      </p>
    </section>
  );
}

interface WallTalkProps extends Deal, Partial<Pick<ChallengeActions, "setTalk">> {
  sessionId: string;
  ways: ShownWay[];
}

/** One way, or two side by side, a step at a time. */
export function WallTalk({ sessionId, ways, setTalk = usual.setTalk, ...deal }: WallTalkProps): ReactNode {
  const { run } = useCommand();
  const shown = ways.flatMap(({ steps }) => steps).length;
  const isWhole = ways.every(({ stepsToCome }) => stepsToCome === 0);
  const move = (by: number): void => void run(setTalk({ sessionId, shown: Math.max(0, shown + by) }));
  useEffect(() => {
    const onKey = ({ key, altKey, metaKey }: KeyboardEvent): void => {
      const by = STEP_KEYS[key];
      if (by && !altKey && !metaKey) move(by);
    };
    window.addEventListener("keydown", onKey);
    return () => window.removeEventListener("keydown", onKey);
  });
  const rows = Math.max(...ways.map(({ steps, stepsToCome }) => steps.length + stepsToCome));
  return (
    <div className="mx-auto flex h-full max-w-210 flex-col gap-3 px-3">
      <div className="flex items-center gap-3">
        <YardButton aria-label="Back a step" aria-disabled={shown === 0} className="h-12" onClick={() => move(-1)}>
          <ChevronLeft aria-hidden className="size-6" />
        </YardButton>
        <DealCards cards={deal.cards} target={deal.target} className="min-w-0 flex-1 text-[0.64em]" />
        <YardButton aria-label="Next step" aria-disabled={isWhole} className="h-12" onClick={() => move(1)}>
          <ChevronRight aria-hidden className="size-6" />
        </YardButton>
      </div>
      <div className="flex min-h-0 flex-1 gap-3">
        {ways.map((way, place) => (
          <Way key={place} {...{ way, place, rows }} target={deal.target} width={ways.length === 1 ? 38 : 18} />
        ))}
      </div>
    </div>
  );
}
