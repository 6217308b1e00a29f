"use client";

import clsx from "clsx";
import { Bot, Link2, Play, Star, TabletSmartphone, UserRound, UsersRound } from "lucide-react";
import { useState, type ReactNode } from "react";
import type { Twist, WayToPlay } from "@/components/games/contract";
import { Form } from "@/components/ui/Form";
import type { FormAction } from "@/components/ui/form-state";
import { Hidden } from "@/components/ui/Hidden";
import { yardButtonClass } from "@/components/yard/YardButton";
import { Send, YardMessage } from "@/components/yard/YardForm";
import { BOT_LEVELS } from "@/lib/games/bot-levels";
import type { AnySettings } from "@/lib/games/contract";
import type { GameId } from "@/lib/games/list";
import type { Level } from "@/lib/learning/levels";
import type { Classmate } from "@/lib/server/free-play/classmates";
import { Classmates } from "./Classmates";
import { PickCard, Picks } from "./PickCard";

const ICONS = { solo: UserRound, bot: Bot, friend: UsersRound, oneDevice: TabletSmartphone };

export interface WayFormProps {
  game: GameId;
  ways: (WayToPlay & { twists: Twist[] })[];
  level: Level;
  /** Null for someone who invites by a link. */
  classmates: Classmate[] | null;
  start: FormAction;
}

function BotLevels(): ReactNode {
  return (
    <Picks legend="How good is the bot?" className="grid grid-cols-3">
      {BOT_LEVELS.map((bot, rank) => (
        <PickCard
          key={bot}
          type="radio"
          name="bot"
          value={bot}
          defaultChecked={rank === 0}
          className="flex-col justify-center gap-x-2 sm:flex-row"
        >
          <span aria-hidden className="flex">
            {BOT_LEVELS.slice(0, rank + 1).map((each) => (
              <Star key={each} className="size-3.5 fill-current sm:size-4" />
            ))}
          </span>
          <span className="capitalize">{bot}</span>
        </PickCard>
      ))}
    </Picks>
  );
}

/** Who to play, any twists, and go. It opens on a choice that is ready to play. */
export function WayForm({ game, ways, level, classmates, start }: WayFormProps): ReactNode {
  const [way, setWay] = useState(ways.find(({ company }) => company === "bot") ?? ways[0]);
  const [chosen, setChosen] = useState<Twist[]>([]);
  if (!way) return null;
  const { company, twists } = way;
  const options = twists
    .filter((twist) => chosen.includes(twist))
    .reduce<AnySettings>((all, { settings }) => ({ ...all, ...settings }), way.settings);
  const toggle = (twist: Twist): void =>
    setChosen((all) =>
      all.includes(twist)
        ? all.filter((each) => each !== twist)
        : [...all.filter(({ label }) => label !== twist.replaces), twist],
    );
  const GoIcon = company === "friend" ? Link2 : Play;

  return (
    <Form action={start} className="space-y-3.5">
      <Hidden {...{ game, company, level }} options={JSON.stringify(options)} />
      {ways.length > 1 && (
        <Picks legend="How will you play?" className="flex flex-wrap">
          {ways.map((each) => {
            const Icon = ICONS[each.company];
            return (
              <PickCard
                key={each.id}
                type="radio"
                name="way"
                checked={each === way}
                onChange={() => setWay(each)}
                className="grow basis-2/5 gap-2 sm:basis-0 sm:flex-col sm:py-3 sm:text-center"
              >
                <Icon aria-hidden className="size-6 shrink-0 sm:size-9" />
                <span className="sm:my-auto">{each.label}</span>
              </PickCard>
            );
          })}
        </Picks>
      )}
      {way.help && <p className="font-display text-lg leading-tight text-sky">{way.help}</p>}
      {company === "bot" && <BotLevels />}
      {twists.length > 0 && (
        <Picks legend="Add a twist, if you like" className="grid grid-cols-2 sm:grid-cols-4">
          {twists.map((twist) => (
            <PickCard key={twist.label} type="checkbox" checked={chosen.includes(twist)} onChange={() => toggle(twist)}>
              <span>
                {twist.label} <span className="block text-[0.8125rem] font-normal">{twist.help}</span>
              </span>
            </PickCard>
          ))}
        </Picks>
      )}
      <YardMessage />
      {company === "friend" && classmates ? (
        <Classmates classmates={classmates} />
      ) : (
        <Send className={yardButtonClass("gold", "sticky -bottom-2 z-20 h-16 w-full text-2xl")}>
          <GoIcon aria-hidden className={clsx("size-7", company !== "friend" && "fill-current")} />
          {company === "friend" ? "Get a link" : "Play"}
        </Send>
      )}
    </Form>
  );
}
