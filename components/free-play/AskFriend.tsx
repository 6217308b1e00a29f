"use client";

import { UsersRound } from "lucide-react";
import { useState, type ReactNode } from "react";
import { Form } from "@/components/ui/Form";
import type { FormAction } from "@/components/ui/form-state";
import { Hidden } from "@/components/ui/Hidden";
import { YardDialog } from "@/components/yard/YardDialog";
import { ActionButton, YardMessage } from "@/components/yard/YardForm";
import type { GameId } from "@/lib/games/list";
import type { Classmate } from "@/lib/server/free-play/classmates";
import { Classmates } from "./Classmates";

const CORNER = "absolute top-2.5 right-2.5";
const LOOK =
  "grid size-16 place-items-center rounded-2xl bg-sky text-ink shadow-[0_4px_0_#4f93ad] active:translate-y-1 active:shadow-none";

interface AskFriendProps {
  game: GameId;
  name: string;
  /** Null for someone who invites by a link. */
  classmates: Classmate[] | null;
  start: FormAction;
  overMenu: ReactNode;
}

/** In the corner of an early learner's game: two children, and behind them the classmates' pictures. */
export function AskFriend({ game, name, classmates, start, overMenu }: AskFriendProps): ReactNode {
  const [open, setOpen] = useState(false);
  const fields = { game, level: "early", company: "friend" };
  const label = `With a friend: ${name}`;
  const picture = <UsersRound role="img" aria-label={label} className="size-9" />;
  if (!classmates) {
    return (
      <ActionButton action={start} fields={fields} className={LOOK} formClassName={CORNER}>
        {picture}
      </ActionButton>
    );
  }
  return (
    <>
      <button type="button" aria-haspopup="dialog" onClick={() => setOpen(true)} className={`${CORNER} ${LOOK}`}>
        {picture}
      </button>
      {open && (
        <YardDialog wide title={name} say="Who will you play with? Tap their picture." onClose={() => setOpen(false)}>
          <Form action={start} className="space-y-3.5">
            <Hidden {...fields} />
            <YardMessage />
            <Classmates classmates={classmates} />
          </Form>
          {overMenu}
        </YardDialog>
      )}
    </>
  );
}
