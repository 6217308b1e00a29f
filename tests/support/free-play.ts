import type { Actor } from "@/lib/server/auth/actor";
import { readChoice } from "@/lib/server/free-play/choice";
import { startGame } from "@/lib/server/free-play/start";

/** A choice as the menu's form sends it. Unless told otherwise it is Number Hunt against the easy bot. */
export function choose({ options = {}, ...fields }: Record<string, unknown> = {}) {
  return readChoice({ game: "number-hunt", company: "bot", ...fields, options: JSON.stringify(options) });
}

export function play(actor: Actor, fields?: Record<string, unknown>) {
  return startGame(actor, choose(fields));
}
