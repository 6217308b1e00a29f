import clsx from "clsx";
import { Bot, Flame } from "lucide-react";
import { memo, type ReactNode } from "react";
import type { Player } from "@/components/games/contract";
import { Name } from "@/components/yard/Name";
import { Pips } from "@/components/yard/Pips";
import type { Side } from "@/lib/games/number-hunt/constants";
import type { View } from "@/lib/games/number-hunt/view";
import { Digits } from "./Digits";
import styles from "./panel.module.css";
import { countPoints, SIDE_NAMES } from "./words";

/** The side that is to play, or has just won. */
export function sideInLight({ phase, turn }: View): Side | null {
  if (phase.name === "toss") return null;
  return phase.name === "between" || phase.name === "over" ? phase.winner : turn;
}

interface PlayerPanelProps {
  view: View;
  side: Side;
  name: string;
  player: Player | undefined;
  line: string;
}

export const PlayerPanel = memo(function PlayerPanel({ view, side, name, player, line }: PlayerPanelProps): ReactNode {
  const { points, huntsWon } = view.sides[side];
  const flame = view.turn === side ? view.flame : null;
  const lit = sideInLight(view) === side;
  return (
    <section
      aria-label={`${SIDE_NAMES[side]}: ${name}`}
      className={clsx(styles.panel, styles[side], lit && styles.lit)}
      aria-current={lit}
    >
      <div className={styles.who}>
        <p className={styles.name}>
          {player?.bot && <Bot aria-hidden className="size-[1em] shrink-0" />}
          <Name fits={14}>{name}</Name>
          {view.bestOf > 1 && (
            <span role="group" aria-label="Hunts won" className="flex shrink-0">
              <Pips filled={huntsWon} of={Math.ceil(view.bestOf / 2)} />
            </span>
          )}
        </p>
        <p className={styles.line}>{line}</p>
      </div>
      <div className={styles.flameSpot}>
        {flame !== null && (
          <span role="img" aria-label={`Run of ${flame}`} className={styles.flame}>
            <Flame aria-hidden />
            <span>
              <Digits value={flame} />
            </span>
          </span>
        )}
      </div>
      <p key={points} role="img" aria-label={countPoints(points)} className={styles.points}>
        <Digits value={points} />
      </p>
    </section>
  );
});
