import { memo, useEffect, useState, type CSSProperties, type KeyboardEvent, type ReactNode } from "react";
import { useSteady } from "@/lib/client/use-steady";
import { letterOf, ROW_LENGTH, rowsOf, type Face, type Tile } from "@/lib/games/same-number-hunt/board";
import type { Scene } from "./scene";
import styles from "./screen.module.css";
import { TilePiece, type Mark } from "./TilePiece";
import type { Controls } from "./use-controls";
import { rowName, spoken } from "./words";

const WAVE_MS = 35;
const TURN_BACK_MS = 600;

/** A face is kept while its tile turns back, and then leaves the page (A1). */
function useLingering(face: Face | null): Face | null {
  const [last, setLast] = useState(face);
  if (face !== null && face !== last) setLast(face);
  useEffect(() => {
    if (face !== null) return;
    const timer = setTimeout(() => setLast(null), TURN_BACK_MS);
    return () => clearTimeout(timer);
  }, [face]);
  return face ?? last;
}

function markOf(tile: Tile, { flash, judged, view }: Scene, isPicked: boolean): Mark | undefined {
  if (isPicked) return "picked";
  if (view.phase.name === "answer" && view.early?.lit.includes(tile)) return "lit";
  if (!flash || !judged || flash.bonus === null) return undefined;
  if (flash.bonus === tile) return "bonus";
  return flash.tiles.includes(tile) ? "right" : undefined;
}

const MARK_WORDS: Partial<Record<Mark, string>> = { bonus: ", bonus", lit: ", lit up" };

/** The arrows move the focus about the board, and stop at its edges. */
function moveFocus(event: KeyboardEvent<HTMLElement>, columns: number): void {
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
  if (step === undefined || event.altKey || event.metaKey) return;
  event.preventDefault();
  const tiles = [...event.currentTarget.querySelectorAll("button")];
  tiles[tiles.findIndex((tile) => tile === event.target) + step]?.focus();
}

interface BoardProps {
  scene: Scene;
  controls: Controls;
}

interface TileLook {
  face: Face | null;
  mark: Mark | undefined;
  isPicked: boolean;
  /** Its place in a formula, from 1. */
  place: number | undefined;
  early: boolean;
  delayMs: number;
}

function lookOf(tile: Tile, scene: Scene, { picks }: Controls): TileLook {
  const { flash, view } = scene;
  const isHunting = view.phase.name === "open" || view.phase.name === "answer";
  const isPicked = isHunting && picks.includes(tile);
  return {
    face: scene.faces[tile] ?? null,
    mark: markOf(tile, scene, isPicked),
    isPicked,
    place: (flash?.tiles ?? (isPicked ? picks : [])).indexOf(tile) + 1 || undefined,
    early: view.early !== undefined,
    delayMs: flash ? 0 : WAVE_MS * (Math.floor(tile / ROW_LENGTH) + (tile % ROW_LENGTH)),
  };
}

type TileButtonProps = TileLook & Pick<Controls, "canPick" | "pick"> & { tile: Tile };

const TileButton = memo(function TileButton({ face, isPicked, canPick, pick, ...piece }: TileButtonProps): ReactNode {
  const { tile, mark } = piece;
  const drawn = useLingering(face);
  return (
    <button
      type="button"
      className={styles.place}
      aria-label={`Tile ${letterOf(tile)}${face === null ? "" : `: ${spoken(face)}`}${(mark && MARK_WORDS[mark]) ?? ""}`}
      aria-pressed={isPicked}
      aria-disabled={!canPick}
      // A click leaves the focus where it was, so that Space still buzzes.
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => pick(tile)}
    >
      <TilePiece {...piece} face={drawn} up={face !== null} />
    </button>
  );
});

/** Children are laid over the tiles. */
export function Board({ scene, controls, children }: BoardProps & { children?: ReactNode }): ReactNode {
  const pick = useSteady(controls.pick);
  const rows = rowsOf(scene.faces.length);
  const columns = scene.faces.length / rows.length;
  return (
    <div
      role="group"
      aria-label="Board"
      className={styles.board}
      style={{ "--columns": columns, "--rows": rows.length } as CSSProperties}
      onKeyDown={(event) => moveFocus(event, columns)}
    >
      {rows.map((row) => (
        <div key={rowName(row)} role="group" aria-label={`Row ${rowName(row)}`} className={styles.row}>
          {row.map((tile) => (
            <TileButton
              key={tile}
              tile={tile}
              {...lookOf(tile, scene, controls)}
              canPick={controls.canPick}
              pick={pick}
            />
          ))}
        </div>
      ))}
      {children}
    </div>
  );
}
