import { hash } from "node:crypto";
import type { GameId } from "@/lib/games/list";
import { gameOf } from "@/lib/games/settings-for";
import { dueAt } from "@/lib/games/table/due";
import { parseTable, type Table } from "@/lib/games/table/table";
import { singleton } from "@/lib/server/runtime";
import { shareWith } from "./sharing";

/** A match that has not been touched for one or two of these is forgotten. */
const GENERATION_MS = 20_000;
const MOST_IN_GENERATION = 5000;

interface Parsed {
  /** Of the stored text, which is too large to keep. */
  digest: string;
  table: Table;
}

const kept = singleton("parsed tables", () => ({
  newer: new Map<string, Parsed>(),
  older: new Map<string, Parsed>(),
  since: performance.now(),
}));

function digestOf(json: string): string {
  return hash("sha1", json, "base64");
}

function known(matchId: string): Parsed | undefined {
  const { newer, older } = kept.get();
  return newer.get(matchId) ?? older.get(matchId);
}

function keep(matchId: string, parsed: Parsed): void {
  const all = kept.get();
  if (all.newer.size >= MOST_IN_GENERATION || performance.now() - all.since > GENERATION_MS) {
    [all.older, all.newer, all.since] = [all.newer, new Map<string, Parsed>(), performance.now()];
  }
  all.older.delete(matchId);
  all.newer.set(matchId, parsed);
}

/** Notes that this text is this table. Tables are never changed in place, so every reader may share one. */
export function keepParsed(matchId: string, json: string, table: Table): void {
  shareWith(known(matchId)?.table, table);
  keep(matchId, { digest: digestOf(json), table });
}

/** Damage can leave a table of the right shape on which the rules throw. That must happen here, and not in a reader. */
export function soundTable(id: GameId, json: string): Table {
  const game = gameOf(id);
  const table = parseTable(game, json);
  game.result(table.state);
  game.view(table.state, { seats: [] });
  dueAt(game, table);
  for (const { seat } of table.chairs.filter((chair) => chair.seat.bot === null && chair.seat.presence !== "left")) {
    game.view(table.state, { seats: [seat.id] });
    game.question(table.state, seat.id);
  }
  return table;
}

/** Parsing is spared only when the stored text is the very same, so a rollback or another writer cannot mislead it. */
export function tableIn(matchId: string, game: GameId, json: string): Table {
  const [last, digest] = [known(matchId), digestOf(json)];
  const parsed = last?.digest === digest ? last : { digest, table: soundTable(game, json) };
  keep(matchId, parsed);
  return parsed.table;
}
