import { ArrowLeft, Sparkles } from "lucide-react";
import type { Metadata } from "next";
import Link from "next/link";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { RuleLinks } from "@/components/front/RuleLinks";
import { HOW_TO } from "@/components/games/how-to";
import { GAME_CARDS } from "@/components/games/list";
import { LessonCall } from "@/components/lesson/LessonCall";
import { yardButtonClass } from "@/components/yard/YardButton";
import { ActionButton } from "@/components/yard/YardForm";
import type { GameId } from "@/lib/games/list";
import { EARLY_GAME } from "@/lib/games/roles";
import { gameIdSchema } from "@/lib/games/settings-for";
import { currentActor } from "@/lib/server/auth/current";
import { mayPlay } from "@/lib/server/free-play/menu";
import { start, startAsPupil } from "../../play/actions";
import { homeOf } from "../../play/home";

interface Props {
  params: Promise<{ game: string }>;
}

async function gameIn({ params }: Props): Promise<GameId> {
  return gameIdSchema.safeParse((await params).game).data ?? notFound();
}

export async function generateMetadata(props: Props): Promise<Metadata> {
  return { title: `How to play ${GAME_CARDS[await gameIn(props)].name}` };
}

export default async function HowToPlayPage(props: Props): Promise<ReactNode> {
  const game = await gameIn(props);
  const { default: Rules } = await HOW_TO[game]();
  const { name, blurb, Emblem } = GAME_CARDS[game];
  const actor = await currentActor();
  const isPupil = actor?.kind === "pupil";
  return (
    <div className="yard min-h-dvh">
      {isPupil && <LessonCall />}
      <main className="mx-auto max-w-4xl space-y-4 px-4 pt-2 pb-10 sm:px-6">
        <Link href={homeOf(actor)} prefetch={false} className={yardButtonClass("bare", "-ml-3 px-3! no-underline!")}>
          <ArrowLeft aria-hidden className="size-5" />
          All the games
        </Link>
        <header className="flex flex-wrap items-center gap-4 pb-3">
          <div aria-hidden className="size-24 shrink-0 sm:size-32">
            <Emblem />
          </div>
          <div className="min-w-0 grow basis-48">
            <h1 className="font-display text-3xl leading-tight font-semibold sm:text-4xl">
              <span className="block text-lg font-medium text-gold">How to play</span> {name}
            </h1>
            <p className="mt-1 text-chalk/85">{blurb}</p>
          </div>
          {(await mayPlay(actor)) && (
            <ActionButton
              action={isPupil ? startAsPupil : start}
              fields={{ game, company: "firstGame", level: game === EARLY_GAME ? "early" : "white" }}
              className={yardButtonClass("gold", "h-16 px-6 text-xl")}
              formClassName="max-sm:w-full"
            >
              <Sparkles aria-hidden />
              Learn as you play
            </ActionButton>
          )}
        </header>
        <Rules />
        <RuleLinks />
      </main>
    </div>
  );
}
