import { LockOpen, Pencil } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { LevelBadge } from "@/components/people/LevelBadge";
import { PasswordPictures } from "@/components/people/PasswordPictures";
import { Picture } from "@/components/people/Picture";
import { Badge } from "@/components/ui/Badge";
import { Button } from "@/components/ui/Button";
import { adjustmentsOf } from "./adjustments";
import type { RegisteredPupil } from "./types";

interface PupilRowProps {
  pupil: RegisteredPupil;
  href: string;
  chosen: boolean;
  showPictures: boolean;
  onChoose: (chosen: boolean) => void;
  onEdit: () => void;
  onUnlock: () => void;
}

export function PupilRow({ pupil, href, chosen, showPictures, onChoose, onEdit, onUnlock }: PupilRowProps): ReactNode {
  const { displayName, avatar, profile, pictures, locked } = pupil;
  return (
    <li className="flex items-center gap-2 border-t border-line py-1.5 pr-1 has-checked:bg-yard/4 sm:gap-3">
      <label className="-mr-2 grid size-11 shrink-0 cursor-pointer place-items-center">
        <input
          type="checkbox"
          aria-label={`Choose ${displayName}`}
          checked={chosen}
          onChange={(event) => onChoose(event.target.checked)}
          className="size-4.5 accent-yard"
        />
      </label>
      <Picture id={avatar} className="size-8 shrink-0" />
      <div className="flex min-w-0 flex-1 flex-wrap items-center gap-x-4 gap-y-1">
        <div className="min-w-0 grow basis-28 sm:basis-32">
          <Link href={href} prefetch={false} className="text-[0.9375rem] font-medium wrap-anywhere hover:underline">
            <bdi>{displayName}</bdi>
          </Link>
          <p className="text-xs text-muted">{adjustmentsOf(pupil)}</p>
        </div>
        {locked && (
          <span className="flex flex-wrap items-center gap-2">
            <Badge tone="coral">Locked out</Badge>
            <Button size="small" aria-label={`Unlock ${displayName}`} onClick={onUnlock}>
              <LockOpen aria-hidden />
              Unlock
            </Button>
          </span>
        )}
        {showPictures && <PasswordPictures pictures={pictures} size="size-7" />}
        <span className="flex sm:w-26">
          <LevelBadge level={profile.level} />
        </span>
      </div>
      <Button tone="quiet" size="small" aria-label={`Edit ${displayName}`} onClick={onEdit}>
        <Pencil aria-hidden />
        <span className="max-sm:hidden">Edit</span>
      </Button>
    </li>
  );
}
