"use client";

import { Play } from "lucide-react";
import { useRouter } from "next/navigation";
import { useId, type ReactNode } from "react";
import type { GameChoices, Offer } from "@/components/choose/choices";
import { GameChooser } from "@/components/choose/GameChooser";
import { GAME_CARDS } from "@/components/games/list";
import { Button } from "@/components/ui/Button";
import { Select } from "@/components/ui/Field";
import { Form, FormMessage } from "@/components/ui/Form";
import type { FormAction } from "@/components/ui/form-state";
import { Hidden } from "@/components/ui/Hidden";
import { Panel } from "@/components/ui/Panel";
import { SubmitButton } from "@/components/ui/SubmitButton";
import { WARM_UP } from "@/lib/games/roles";
import { LIMITS } from "./fields";
import { levelNote } from "./level-note";
import { EarlyTableField, TableFields } from "./TableFields";

interface StartFormProps {
  classId: string;
  classes: { id: string; name: string }[];
  offers: Offer[];
  groupings: { id: string; name: string }[];
  earlyLearners: number;
  start: FormAction;
}

export function StartForm({ classId, classes, offers, groupings, earlyLearners, start }: StartFormProps): ReactNode {
  const router = useRouter();
  const helpId = useId();
  const more = ({ game, level }: GameChoices): ReactNode => {
    const mostSeats = level === "early" ? 1 : (offers.find((offer) => offer.game === game)?.mostSeats ?? 1);
    return (
      <>
        {mostSeats > 1 && <TableFields {...{ groupings, mostSeats }} />}
        {!GAME_CARDS[game].earlyForm && (level === "early" || (level === null && earlyLearners > 0)) && (
          <EarlyTableField />
        )}
        {game !== WARM_UP && (
          <Select
            label="Begin with"
            name="opening"
            help="A warm-up is a dozen sums picked for each child, or five for an early learner."
          >
            <option value="game">The game</option>
            <option value="warmUp">A warm-up</option>
          </Select>
        )}
        <Select label="Time limit" name="minutes" help="The lesson ends itself. Pauses do not count.">
          <option value="">No limit</option>
          {LIMITS.map((minutes) => (
            <option key={minutes} value={minutes}>
              {minutes} minutes
            </option>
          ))}
        </Select>
      </>
    );
  };
  return (
    <Form action={start} aria-label="Start a lesson" className="min-w-0 **:scroll-mb-24">
      <Hidden classId={classId} />
      <Panel
        title="Start a lesson"
        actions={
          classes.length > 1 && (
            <Select
              label="Class"
              className="flex max-w-64 items-baseline gap-2 [&_select]:truncate"
              value={classId}
              onChange={(event) => router.push(`/desk/classes/${event.target.value}/lesson`)}
            >
              {classes.map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
            </Select>
          )
        }
      >
        <GameChooser offers={offers} more={more} note={(choices) => levelNote(choices, earlyLearners)} />
        <div className="sticky bottom-0 z-20 -mx-4 mt-4 -mb-4 space-y-3 rounded-b-2xl border-t border-line bg-white px-4 py-2.5 shadow-[0_-6px_10px_-6px_rgb(0_0_0/0.15)] sm:-mx-6 sm:-mb-6 sm:px-6">
          <FormMessage />
          <div className="flex items-center gap-3">
            <SubmitButton className="min-h-12! text-base! max-sm:grow sm:px-10!" pendingLabel="Starting">
              <Play aria-hidden fill="currentColor" />
              Start
            </SubmitButton>
            <Button type="submit" name="lobby" value="first" aria-describedby={helpId} className="min-h-12!">
              Lobby first
            </Button>
            <p id={helpId} className="text-sm leading-snug text-muted max-sm:hidden">
              In the lobby, pupils wait until you press Begin and are then seated together.
            </p>
          </div>
        </div>
      </Panel>
    </Form>
  );
}
