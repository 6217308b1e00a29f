// The part of a page that a tab runs.
export { holdConnection, useConnectionLost as isLost, useSavingTrouble as trouble } from "@/lib/client/connection";
export { watchFeed } from "@/lib/client/use-feed";
export { MatchLink } from "@/lib/client/use-match";
export { askForNextGame } from "@/lib/client/next-game";
