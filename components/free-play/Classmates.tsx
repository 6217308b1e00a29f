import type { ReactNode } from "react";
import { Picture } from "@/components/people/Picture";
import { Hand } from "@/components/voice/Hand";
import { Send } from "@/components/yard/YardForm";
import type { Classmate } from "@/lib/server/free-play/classmates";
import { Picks } from "./PickCard";

export function Classmates({ classmates }: { classmates: Classmate[] }): ReactNode {
  return (
    <Picks legend="Who will you ask?" className="relative grid grid-cols-3 gap-y-3! sm:grid-cols-5">
      <Hand among />
      {classmates.map(({ id, name, avatar }) => (
        <Send
          key={id}
          name="classmate"
          value={id}
          aria-label={`Ask ${name}`}
          className="flex min-w-0 flex-col items-center gap-0.5 rounded-2xl bg-sky px-0.5 py-2 font-display leading-tight font-semibold text-ink shadow-[0_4px_0_#0006] hover:bg-white active:translate-y-1 active:shadow-none"
        >
          <Picture id={avatar} className="size-11 early:size-16" />
          <bdi className="my-auto line-clamp-3 wrap-anywhere">{name}</bdi>
        </Send>
      ))}
    </Picks>
  );
}
