import { memo, type ReactNode } from "react";
import type { MatchClock } from "@/components/games/contract";
import { useSteady } from "@/lib/client/use-steady";
import { LAST_CAP_BONUS } from "@/lib/games/number-hunt/constants";
import type { View } from "@/lib/games/number-hunt/view";
import { CapButton } from "./CapButton";
import { DriftArrow } from "./DriftArrow";
import { Medallion } from "./Medallion";
import { CountIn, Toss } from "./Opening";
import styles from "./star.module.css";
import { StarFrame } from "./StarFrame";
import { useCapKeys } from "./use-cap-keys";

const Middle = memo(function Middle({ view, clock }: { view: View; clock: MatchClock }): ReactNode {
  const { phase } = view;
  if (phase.name === "toss") return <Toss starter={view.turn} />;
  if (phase.name === "countdown") return <CountIn clock={clock} until={phase.until} />;
  if (phase.name === "drift") return <DriftArrow places={phase.places} caps={view.caps.length} />;
  if (view.early) return <Medallion wanted={view.wanted} dots />;
  return <Medallion wanted={view.wanted} bonus={view.suddenDeath ? undefined : LAST_CAP_BONUS} />;
});

interface StarProps {
  view: View;
  clock: MatchClock;
  myTurn: boolean;
  /** The places that have been tapped and are not yet answered. */
  lifted: readonly number[];
  /** N16: the numbers face the far side of the device. */
  facingAway: boolean;
  /** The medallion does, which turns before the caps. */
  middleFacingAway?: boolean;
  onFlip: (place: number) => void;
  /** Laid over the caps. */
  children?: ReactNode;
}

export function Star(props: StarProps): ReactNode {
  const { view, clock, myTurn, lifted, facingAway, middleFacingAway = facingAway, onFlip, children } = props;
  const star = useCapKeys(myTurn);
  const flip = useSteady(onFlip);
  return (
    <StarFrame
      caps={view.caps.length}
      role="group"
      aria-label="Bottle caps"
      className={view.phase.name === "toss" ? styles.beforeDeal : undefined}
      data-facing-away={facingAway || undefined}
      data-middle-facing-away={middleFacingAway || undefined}
      ref={star}
    >
      <Middle view={view} clock={clock} />
      {view.caps.map((_, place) => (
        <CapButton
          key={place}
          view={view}
          place={place}
          lifted={lifted.includes(place)}
          myTurn={myTurn}
          onFlip={flip}
        />
      ))}
      {children}
    </StarFrame>
  );
}
