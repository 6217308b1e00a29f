import clsx from "clsx";
import { Eye, Trophy } from "lucide-react";
import { memo, type ReactNode } from "react";
import { InWords } from "@/components/maths/InWords";
import { Name } from "@/components/yard/Name";
import { Pips } from "@/components/yard/Pips";
import type { SeatId } from "@/lib/games/seat";
import { isYou, nameOf, scoreOf, sideOf, type Scene } from "./scene";
import styles from "./heading.module.css";
import { FaceText } from "./TilePiece";
import { writtenScore } from "./words";

function noteOn({ view: { phase, hunt }, players }: Scene, seat: SeatId): string {
  if (players.find((player) => player.seat === seat)?.presence === "away") return "away";
  if (phase.name === "answer" && phase.seat === seat) return "choosing";
  if (phase.name === "look" && phase.ready.includes(seat)) return "ready";
  return phase.name === "open" && hunt?.skips.includes(seat) ? "skip?" : "";
}

function Plate({ scene, seat }: { scene: Scene; seat: SeatId }): ReactNode {
  const { phase, firstTo } = scene.view;
  const name = isYou(scene, seat) ? "You" : nameOf(scene, seat);
  const isLit = scene.flash?.seat === seat || (phase.name === "answer" && phase.seat === seat);
  const score = scoreOf(scene, seat);
  const note = noteOn(scene, seat);
  return (
    <div
      role="group"
      aria-label={name}
      className={styles.plate}
      data-side={sideOf(scene, seat)}
      data-lit={isLit || undefined}
    >
      <span className={styles.name}>
        <Name fits={12}>{name}</Name>
      </span>
      <Pips key={score} filled={score} of={firstTo} className={clsx(styles.pips, firstTo > 6 && styles.many)} />
      {note && <span className={styles.note}>{note}</span>}
    </div>
  );
}

function Tally({ label, children }: { label: string; children: string }): ReactNode {
  return (
    <div role="group" aria-label={label} className={styles.plate}>
      <span className={styles.caption}>{label}</span>
      <span key={children} className={styles.tally}>
        <InWords>{children}</InWords>
      </span>
    </div>
  );
}

function Target({ scene: { view } }: { scene: Scene }): ReactNode {
  const { hunt, phase } = view;
  const Icon = phase.name === "over" ? Trophy : Eye;
  if (!hunt) {
    return (
      <div className={styles.target}>
        <Icon aria-hidden className={styles.icon} />
      </div>
    );
  }
  return (
    <div role="img" aria-label={`Target ${hunt.target}`} className={styles.target}>
      <span className={styles.caption}>Target</span>
      <span key={hunt.target} className={styles.number} data-gone={phase.name === "skipped" || undefined}>
        <FaceText face={hunt.target} />
      </span>
    </div>
  );
}

/** The target, between the two scores. Practice has one score, and the way still to go. */
export const Heading = memo(function Heading({ scene }: { scene: Scene }): ReactNode {
  const { scores, drawn, targetsLeft } = scene.view;
  const [first, second] = scores.map(({ seat }) => seat);
  if (first === undefined) return null;
  return (
    <div className={styles.heading}>
      {second !== undefined ? (
        <Plate scene={scene} seat={first} />
      ) : scene.mine.length > 0 ? (
        <Tally label="Score">{writtenScore(scoreOf(scene, first))}</Tally>
      ) : (
        // A Practice score falls with each mistake, which a projector must not show.
        <Tally label="Practice">{nameOf(scene, first)}</Tally>
      )}
      <Target scene={scene} />
      {second !== undefined ? (
        <Plate scene={scene} seat={second} />
      ) : (
        <Tally label="Targets">{`${drawn} of ${drawn + targetsLeft}`}</Tally>
      )}
    </div>
  );
});
