import type { ComponentType } from "react";
import type { GameId } from "@/lib/games/list";

/** Each game's rules, fetched when they are asked for. */
export const HOW_TO: Record<GameId, () => Promise<{ default: ComponentType }>> = {
  "get-it": () => import("./get-it/HowToPlay"),
  "get-it-early": () => import("./get-it-early/HowToPlay"),
  "same-number-hunt": () => import("./same-number-hunt/HowToPlay"),
  "number-hunt": () => import("./number-hunt/HowToPlay"),
  "warm-up": () => import("./warm-up/HowToPlay"),
};

/** Each early game in one breath, for a child who cannot read its rules. */
export const EARLY_RULES: Partial<Record<GameId, string>> = {
  "get-it-early":
    "Put cards together to make the number at the top. Tap the deck for another card. Each number you make wins a star.",
  "number-hunt":
    "Find the numbers in order, starting at one. Tap a cap to turn it over. Remember where the numbers hide.",
  "same-number-hunt":
    "Look at the numbers for as long as you like. Then they hide. Tap tiles to make the number at the top.",
  "warm-up": "Count the dots, then tap the number. For help, tap the light bulb.",
};
