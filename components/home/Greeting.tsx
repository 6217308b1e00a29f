import type { ReactNode } from "react";
import { NotMe } from "@/components/join/NotMe";
import { Picture } from "@/components/people/Picture";
import { HearAgain } from "@/components/voice/Prompt";

export function Greeting({ name, avatar }: { name: string; avatar: string }): ReactNode {
  return (
    <header className="flex items-center gap-2 sm:gap-3">
      <span className="grid size-14 shrink-0 -rotate-6 place-items-center rounded-2xl bg-chalk sm:size-16">
        <Picture id={avatar} className="size-11 sm:size-13" />
      </span>
      <h1 className="min-w-0 flex-1 font-display text-2xl leading-tight font-semibold sm:truncate sm:text-4xl">
        <span className="max-sm:text-base max-sm:font-medium">Hello,</span>{" "}
        <bdi className="max-sm:block max-sm:truncate">{name}</bdi>
      </h1>
      <HearAgain />
      <NotMe className="shrink-0 whitespace-nowrap" />
    </header>
  );
}
