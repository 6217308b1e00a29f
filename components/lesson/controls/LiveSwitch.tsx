import { useState, type ReactNode } from "react";
import { Switch } from "@/components/ui/Switch";

interface LiveSwitchProps {
  label: string;
  help?: string;
  /** As the feed has it. */
  on: boolean;
  /** Answers whether it was done. */
  turn: (on: boolean) => Promise<boolean>;
}

/** A switch that moves at once, and stays there until the feed agrees or the server refuses. */
export function LiveSwitch({ on, turn, ...words }: LiveSwitchProps): ReactNode {
  const [wish, setWish] = useState<boolean | null>(null);
  if (wish === on) setWish(null);
  async function ask(wanted: boolean): Promise<void> {
    setWish(wanted);
    if (!(await turn(wanted))) setWish(null);
  }
  return <Switch {...words} checked={wish ?? on} onChange={({ target }) => void ask(target.checked)} />;
}
