import { Play, Radio, UserPlus } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { Picture } from "@/components/people/Picture";
import { countOf } from "@/components/people/words";
import { Badge } from "@/components/ui/Badge";
import { ButtonLink } from "@/components/ui/Button";
import { ClassCode } from "./ClassCode";

const FACES = 7;

interface ClassCardProps {
  id: string;
  name: string;
  code: string;
  avatars: string[];
  inLesson: boolean;
}

export function ClassCard({ id, name, code, avatars, inLesson }: ClassCardProps): ReactNode {
  const root = `/desk/classes/${id}`;
  return (
    <li
      className={`flex min-w-0 flex-col rounded-2xl border bg-white p-5 ${inLesson ? "border-green" : "border-line"}`}
    >
      <div className="flex flex-wrap items-center justify-between gap-x-3 gap-y-1">
        <h2 className="min-w-0 font-display text-2xl font-semibold wrap-anywhere">
          <Link href={root} className="hover:underline">
            {name}
          </Link>
        </h2>
        {inLesson && (
          <Badge tone="green">
            <Radio aria-hidden />
            In a lesson now
          </Badge>
        )}
      </div>
      <p className="mt-1 text-sm text-muted">
        {countOf(avatars.length, "pupil")} · Code <ClassCode code={code} className="text-base" />
      </p>
      <div aria-hidden className="mt-4 mb-5 flex items-center -space-x-1 empty:mt-0">
        {avatars.slice(0, FACES).map((avatar, index) => (
          <Picture key={index} id={avatar} className="size-9 rounded-full bg-paper p-1 ring-2 ring-white" />
        ))}
        {avatars.length > FACES && <span className="pl-3 text-xs text-muted">+{avatars.length - FACES}</span>}
      </div>
      {avatars.length === 0 && !inLesson ? (
        <ButtonLink href={`${root}/pupils`} tone="primary" className="mt-auto">
          <UserPlus aria-hidden />
          Add pupils
        </ButtonLink>
      ) : (
        <div className="mt-auto flex flex-wrap gap-2">
          <ButtonLink prefetch={false} href={`${root}/lesson`} tone="primary" className="grow">
            <Play aria-hidden />
            {inLesson ? "Go to the lesson" : "Start a lesson"}
          </ButtonLink>
          <ButtonLink href={root} className="max-[22rem]:grow">
            Progress
          </ButtonLink>
        </div>
      )}
    </li>
  );
}
