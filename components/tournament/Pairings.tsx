import clsx from "clsx";
import { Bot, Star } from "lucide-react";
import { useState, type ReactNode } from "react";
import { GAME_CARDS } from "@/components/games/list";
import { Picture } from "@/components/people/Picture";
import { Badge } from "@/components/ui/Badge";
import { Button } from "@/components/ui/Button";
import { Panel } from "@/components/ui/Panel";
import type { DeskTable, DeskTournament } from "@/lib/server/tournaments/desk-feed";
import { sideWords } from "./words";

function Side({ side, away }: { side: DeskTable["sides"][number]; away: boolean }): ReactNode {
  const { pupils, score, outcome } = side;
  const [first] = pupils;
  return (
    <p className={clsx("flex min-h-7 items-center gap-2", outcome === "won" && "font-semibold")}>
      {first ? <Picture id={first.avatar} className="size-5" /> : <Bot aria-hidden className="size-5 text-muted" />}
      <bdi className="line-clamp-2 min-w-0 wrap-anywhere">{sideWords(pupils.map(({ name }) => name))}</bdi>
      {!first && <Badge>bot</Badge>}
      {away && <Badge>away</Badge>}
      {outcome === "won" && <Star role="img" aria-label="won" className="size-4 shrink-0 fill-gold text-[#7a5200]" />}
      <span className="ml-auto font-display text-base tabular-nums">{score}</span>
    </p>
  );
}

function statusOf({ decided, sides }: DeskTable, isOn: boolean): ReactNode {
  if (!decided) return isOn ? <Badge tone="green">playing</Badge> : <Badge>stopped</Badge>;
  return <Badge tone="blue">{sides.some(({ outcome }) => outcome === "drew") ? "drawn" : "finished"}</Badge>;
}

/** One round's tables and results: the latest, until the teacher picks another. */
export function Pairings({ tournament, awayIds }: { tournament: DeskTournament; awayIds: string[] }): ReactNode {
  const { tables, drawn, phase } = tournament;
  const rounds = [...new Set(tables.map(({ round }) => round))];
  const [picked, setPicked] = useState<{ round: number; of: number }>();
  const shown = picked?.of === rounds.length ? picked.round : (rounds.at(-1) ?? 1);
  const game = drawn[shown - 1];
  const picker = rounds.map((round) => (
    <Button
      key={round}
      size="small"
      tone={round === shown ? "primary" : "plain"}
      aria-label={`Show round ${round}`}
      aria-pressed={round === shown}
      onClick={() => setPicked({ round, of: rounds.length })}
    >
      {round}
    </Button>
  ));
  return (
    <Panel
      title={`Games of round ${shown}`}
      description={game && GAME_CARDS[game].name}
      actions={rounds.length > 1 && picker}
    >
      <ul aria-label="Games" className="grid grid-cols-[repeat(auto-fill,minmax(15rem,1fr))] gap-2 text-sm">
        {tables
          .filter(({ round }) => round === shown)
          .map((table) => (
            <li key={table.matchId} className="flex items-center gap-3 rounded-xl border border-line px-3 py-1.5">
              <div className="min-w-0 flex-1">
                {table.sides.map((side, seat) => {
                  const away =
                    !table.decided && phase === "round" && side.pupils.some(({ id }) => awayIds.includes(id));
                  return <Side key={seat} side={side} away={away} />;
                })}
              </div>
              {statusOf(table, phase === "round")}
            </li>
          ))}
      </ul>
    </Panel>
  );
}
