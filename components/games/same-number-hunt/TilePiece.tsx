import { memo, type CSSProperties, type ReactNode } from "react";
import { Dots } from "@/components/games/together/Dots";
import { letterOf, type Face, type Tile } from "@/lib/games/same-number-hunt/board";
import styles from "./tile.module.css";
import { written } from "./words";

export type Mark = "picked" | "right" | "bonus" | "lit";

interface TilePieceProps {
  tile: Tile;
  face: Face | null;
  /** A tile that is turning back has a face, but is not up. */
  up?: boolean;
  mark?: Mark;
  /** Its place in a formula, from 1. */
  place?: number;
  delayMs?: number;
  /** S14: it has dots beside its numeral, and no words. */
  early?: boolean;
}

export function FaceText({ face }: { face: Face }): ReactNode {
  return <span className={face === 6 || face === 9 ? styles.underlined : undefined}>{written(face)}</span>;
}

/** A two-sided tile that fills its parent. It is only a picture: whoever uses it gives it a name. */
export const TilePiece = memo(function TilePiece(props: TilePieceProps): ReactNode {
  const { tile, face, up = face !== null, mark, place, delayMs = 0, early } = props;
  const delay = { "--delay": `${delayMs}ms` } as CSSProperties;
  return (
    <span
      aria-hidden
      className={styles.tile}
      data-up={up || undefined}
      data-mark={mark}
      data-dots={early || undefined}
      style={delay}
    >
      <span className={styles.turner}>
        <span className={styles.back}>{letterOf(tile)}</span>
        <span className={styles.front} data-sign={typeof face === "string" || undefined}>
          <span className={styles.letter}>{letterOf(tile)}</span>
          {face !== null && <FaceText face={face} />}
          {early && typeof face === "number" && <Dots value={face} />}
        </span>
      </span>
      {place !== undefined && !early && <span className={styles.badge}>{["1st", "2nd", "3rd"][place - 1]}</span>}
      {mark === "bonus" && !early && <span className={styles.ribbon}>Bonus</span>}
    </span>
  );
});
