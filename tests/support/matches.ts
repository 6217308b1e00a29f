import type { BotLevel } from "@/lib/games/bot-levels";
import type { AnySettings } from "@/lib/games/contract";
import type { GameId } from "@/lib/games/list";
import { settingsFor } from "@/lib/games/settings-for";
import type { Level } from "@/lib/learning/levels";
import { plainProfile } from "@/lib/learning/profile";
import type { MatchMode } from "@/lib/live/modes";
import type { Actor } from "@/lib/server/auth/actor";
import { db } from "@/lib/server/db/client";
import { changeMatches } from "@/lib/server/matches/change";
import { holderOf, loadMatches } from "@/lib/server/matches/stored";

interface Options {
  settings?: AnySettings;
  level?: Level;
  mode?: MatchMode;
}

/** Deals any match for these people and bots, and gives its id. Name someone twice for two seats on one device. */
export function openMatch(
  game: GameId,
  who: (Actor | BotLevel)[],
  { settings = {}, level = "white", mode = "free" }: Options = {},
) {
  const profile = plainProfile(level);
  const players = who.map((each, seat) => {
    if (typeof each === "string") return { bot: each, profile };
    const isOwnSide = each.kind === "pupil" && who.indexOf(each) === seat;
    return { holder: holderOf(each), pupilId: isOwnSide ? each.id : null, profile };
  });
  const classId = who.find((each) => typeof each !== "string" && each.kind === "pupil")?.classId;
  return changeMatches((batch) =>
    batch.open({ game, mode, players, classId, settings: settingsFor(game, level, "free", settings) }),
  );
}

export async function storedMatch(id: string) {
  return (await loadMatches(db(), [id]))[0]!;
}

export function finishMatch(id: string) {
  return changeMatches(async (batch) => void batch.send(await batch.match(id), { type: "finish" }));
}
