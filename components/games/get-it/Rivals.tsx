import clsx from "clsx";
import { CloudOff, Hand, Megaphone, Star, Zap, type LucideIcon } from "lucide-react";
import type { CSSProperties, ReactNode } from "react";
import { Pips } from "@/components/yard/Pips";
import { TargetCard } from "@/components/yard/TargetCard";
import type { Card, PlayerView, Win } from "@/lib/games/get-it/view-types";
import type { SeatId } from "@/lib/games/seat";
import { callerOf, nameOf, victimsOf, type TableProps } from "./table";
import styles from "./table.module.css";

interface RivalsProps {
  table: TableProps;
  /** The win that the table is being shown. */
  win: Win | null;
  aimedAt?: SeatId;
  /** G13: given where targets can be stolen. */
  onTap?: (seat: SeatId) => void;
}

interface Status {
  words: string;
  Icon?: LucideIcon;
  look?: string;
}

function statusOf({ view, teams }: TableProps, player: PlayerView, win: Win | null): Status {
  if (teams && view.own?.seat === player.seat) return { words: "answering", look: "bg-deep ring-2 ring-gold" };
  if (victimsOf(view).includes(player.seat)) return { words: "Tap to steal!", Icon: Zap, look: "bg-coral text-white" };
  if (callerOf(view) === player.seat) return { words: "calling", Icon: Megaphone, look: "bg-deep ring-2 ring-gold" };
  if (win?.seat === player.seat) return { words: "got it!", look: "bg-green text-white" };
  if (player.away) return { words: "away", Icon: CloudOff };
  return player.agreed ? { words: "wants a card", Icon: Hand } : { words: "thinking" };
}

/** Everyone but a lone viewer: their target, or in Reverse their hand, their wins and what they are doing. */
export function Rivals({ table, ...rest }: RivalsProps): ReactNode {
  const { players, own } = table.view;
  return (
    <ul aria-label="Players" className={styles.rivals} data-players={players.length}>
      {players
        .filter((player) => table.teams !== undefined || player.seat !== own?.seat)
        .map((player) => (
          <li
            key={player.seat}
            className={styles.place}
            style={{ "--characters": nameOf(table, player.seat).length } as CSSProperties}
          >
            <Rival table={table} player={player} {...rest} />
          </li>
        ))}
    </ul>
  );
}

function Rival({ table, player, win, aimedAt, onTap }: RivalsProps & { player: PlayerView }): ReactNode {
  const { view } = table;
  const name = nameOf(table, player.seat);
  const { words, Icon, look = "bg-deep/70" } = statusOf(table, player, win);
  const target = player.target ?? (win?.seat === player.seat ? win.target : null);
  const showsHand = view.variant === "reverse";
  const label = [
    name,
    target && `${target.colour} target ${target.value}`,
    showsHand && `cards ${player.hand.map((card) => card.value).join(", ")}`,
    `${player.wins.length} of ${view.winsNeeded} wins`,
    words,
  ]
    .filter(Boolean)
    .join("; ");
  const className = clsx(
    styles.rival,
    showsHand && styles.withHand,
    "rounded-xl transition-colors",
    look,
    aimedAt === player.seat && "ring-2 ring-chalk",
  );
  const content = (
    <>
      <bdi className={clsx(styles.rivalName, "truncate font-display font-medium")}>{name}</bdi>
      {showsHand ? (
        <HandOfCards cards={player.hand} />
      ) : (
        <span key={target?.id} className={clsx(styles.holding, styles.turned)}>
          {target && <TargetCard value={target.value} colour={target.colour} />}
        </span>
      )}
      <span className={styles.score}>
        <span className={clsx(styles.cramped, "font-display font-semibold whitespace-nowrap")}>
          <Star className="inline size-[0.8em] fill-gold align-baseline text-gold" />
          {player.wins.length}
        </span>
        <span className={styles.roomy}>
          <Pips
            filled={player.wins.length}
            of={view.winsNeeded}
            className={view.winsNeeded > 6 ? "text-[0.8em]" : "text-[1.2em]"}
          />
        </span>
        <span className={clsx(styles.statusIcon, "size-[1.1em]")}>{Icon && <Icon className="size-full" />}</span>
      </span>
      <span className={clsx(styles.roomy, styles.status, "truncate text-[0.72em] [grid-area:status]")}>{words}</span>
    </>
  );

  if (table.teams && view.teams.some(({ seat }) => seat === player.seat)) {
    return (
      <button
        type="button"
        data-team={player.seat}
        aria-label={`Answer for ${label}`}
        aria-pressed={view.own?.seat === player.seat}
        onClick={() => table.teams?.pick(player.seat)}
        className={clsx(className, "border-2 border-chalk/40 hover:border-chalk")}
      >
        {content}
      </button>
    );
  }
  return onTap ? (
    <button
      type="button"
      aria-label={`Steal from ${label}`}
      aria-pressed={aimedAt === player.seat}
      onClick={() => onTap(player.seat)}
      className={className}
    >
      {content}
    </button>
  ) : (
    <div role="img" aria-label={label} className={className}>
      {content}
    </div>
  );
}

/** G17: hands lie face up. */
function HandOfCards({ cards }: { cards: Card[] }): ReactNode {
  return (
    <span className={styles.hand}>
      {cards.map(({ id, value }) => (
        <span key={id} className={clsx(styles.chip, styles.made, "rounded-[0.2em] bg-sky text-ink")}>
          <span
            className="font-display leading-none font-semibold"
            style={{ "--characters": String(value).length } as CSSProperties}
          >
            {value}
          </span>
        </span>
      ))}
    </span>
  );
}
