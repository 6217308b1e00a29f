import { grouped } from "@/lib/learning/insight/grouped";
import type { Random } from "@/lib/maths/random";
import { dealTables, tableCount } from "./deal";
import { maySit, type SeatingRules, type Sitter } from "./rules";

type Tables = Sitter[][];

function without(table: readonly Sitter[], sitter: Sitter): Sitter[] {
  return table.filter((other) => other !== sitter);
}

/** A teacher's group may be any size that the game takes. A table that only happened is split if it has outgrown. */
function keptParties(sitters: readonly Sitter[], rules: SeatingRules): Tables {
  const parties = [...grouped(sitters, ({ party }) => party?.name)];
  return parties.flatMap(([name, party]) => {
    if (name === undefined) return [];
    const size = party.some((sitter) => sitter.party?.chosen) ? rules.max : Math.min(rules.max, rules.size + 1);
    return dealTables(party, { ...rules, by: "random", size }).filter(({ length }) => length >= rules.min);
  });
}

/** In a game for two, a pair that only happened is broken up so that the same child is not left with the bot again. */
function pairToBreak(kept: Tables, loose: readonly Sitter[], rules: SeatingRules): Sitter[] | undefined {
  if (rules.max > rules.min || tableCount(loose.length, rules) !== null) return undefined;
  const fewest = (table: readonly Sitter[]): number => Math.min(...table.map(({ botGames }) => botGames));
  return kept
    .filter((table) => fewest(table) < fewest(loose) && !table.some(({ party }) => party?.chosen))
    .toSorted((a, b) => fewest(a) - fewest(b))[0];
}

/** Swaps the sitter with someone at another table, of their own level if it can, or else leaves them alone. */
function moveAway(tables: Tables, home: Sitter[], sitter: Sitter, rules: SeatingRules): void {
  const rest = without(home, sitter);
  const swaps = tables
    .filter((table) => table !== home)
    .flatMap((table) => table.map((other) => ({ table, other })))
    .filter(({ table, other }) => maySit(rules, other.id, rest) && maySit(rules, sitter.id, without(table, other)));
  const swap = swaps.find(({ other }) => other.level === sitter.level) ?? swaps[0];
  home.splice(home.indexOf(sitter), 1, ...(swap ? [swap.other] : []));
  if (swap) swap.table.splice(swap.table.indexOf(swap.other), 1, sitter);
  else tables.push([sitter]);
}

/** Someone who would play a bot takes a spare seat instead: at their own level and the smallest table, if they can. */
function fillSpareSeats(tables: Tables, rules: SeatingRules): void {
  for (const short of tables) {
    const [sitter] = short;
    if (!sitter || short.length !== 1 || rules.min === 1) continue;
    const unlike = (table: Sitter[]): number => Number(table.some(({ level }) => level !== sitter.level));
    const [spare] = tables
      .filter((table) => table !== short && table.length > 0 && table.length < rules.max)
      .filter((table) => maySit(rules, sitter.id, table))
      .sort((a, b) => a.length - b.length || unlike(a) - unlike(b));
    spare?.push(...short.splice(0));
  }
}

/** Who sits with whom. Everyone is at one table, and a table is short only if nothing else can be done. */
export function seatPupils(waiting: readonly Sitter[], rules: SeatingRules, random: Random): Tables {
  const sitters = random.shuffle(waiting);
  const looseOf = (tables: Tables): Sitter[] => sitters.filter((sitter) => !tables.flat().includes(sitter));
  const parties = keptParties(sitters, rules);
  const broken = pairToBreak(parties, looseOf(parties), rules);
  const kept = parties.filter((party) => party !== broken);
  // The loose come first, so that a swap disturbs a party last.
  const tables = [...dealTables(looseOf(kept), rules), ...kept];
  for (const sitter of sitters) {
    const home = tables.find((table) => table.includes(sitter));
    if (home && !maySit(rules, sitter.id, home)) moveAway(tables, home, sitter, rules);
  }
  fillSpareSeats(tables, rules);
  return tables.filter(({ length }) => length > 0);
}
