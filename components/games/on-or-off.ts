import type { GameOption } from "./contract";

export const ON_OR_OFF: GameOption["choices"] = [
  { value: true, label: "On" },
  { value: false, label: "Off" },
];
