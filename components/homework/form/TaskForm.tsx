"use client";

import { useState, type FormEvent, type ReactNode } from "react";
import type { GameChoices } from "@/components/choose/choices";
import { GameChooser } from "@/components/choose/GameChooser";
import { GAME_CARDS } from "@/components/games/list";
import { countOf } from "@/components/people/words";
import { ButtonLink } from "@/components/ui/Button";
import { Select } from "@/components/ui/Field";
import { Form, FormMessage } from "@/components/ui/Form";
import type { FormAction } from "@/components/ui/form-state";
import { Panel } from "@/components/ui/Panel";
import { SubmitButton } from "@/components/ui/SubmitButton";
import { Switch } from "@/components/ui/Switch";
import { BOT_LEVELS } from "@/lib/games/bot-levels";
import type { AnySettings } from "@/lib/games/contract";
import { WARM_UP } from "@/lib/games/roles";
import type { Draft, HomeworkOffer } from "./draft";
import { FocusFields } from "./FocusFields";
import { GoalInputs } from "./GoalInputs";
import { WhenFields } from "./WhenFields";
import { WhoFields, type Who } from "./WhoFields";

interface TaskFormProps extends Who {
  action: FormAction;
  offers: HomeworkOffer[];
  draft: Draft;
  timeZone: string;
  back: string;
  /** Given when the form changes homework that has been set. */
  changing?: { sessionId: string; laterWeeks: number };
}

const BOT_NAMES = { easy: "Easy", normal: "Normal", hard: "Hard" };

function settingsIn(offers: HomeworkOffer[], { game, options }: GameChoices): AnySettings {
  return { ...offers.find((offer) => offer.game === game)?.defaults.white, ...options };
}

function needsBot(offers: HomeworkOffer[], choices: GameChoices): boolean {
  const { ways, isSolo } = GAME_CARDS[choices.game];
  return ways.some(({ company }) => company === "bot") && !isSolo?.(settingsIn(offers, choices));
}

function describe(offers: HomeworkOffer[], choices: GameChoices): string | undefined {
  const { homeworkWords, earlyForm } = GAME_CARDS[choices.game];
  const words = choices.level === "early" ? undefined : homeworkWords?.describe(settingsIn(offers, choices));
  return words && choices.level === null && !earlyForm ? `${words} Early learners get their own game.` : words;
}

export function TaskForm({ action, offers, draft, timeZone, back, changing, ...who }: TaskFormProps): ReactNode {
  const { task } = draft;
  const [game, setGame] = useState(task.game);
  const noteGame = ({ target }: FormEvent): void => {
    if (!(target instanceof HTMLInputElement) || target.name !== "game") return;
    setGame(offers.find((offer) => offer.game === target.value)?.game ?? game);
  };
  const bot = (choices: GameChoices): ReactNode =>
    needsBot(offers, choices) && (
      <Select label="The bot" name="bot" defaultValue={task.bot}>
        {BOT_LEVELS.map((level) => (
          <option key={level} value={level}>
            {BOT_NAMES[level]}
          </option>
        ))}
      </Select>
    );
  return (
    <Form action={action} onChange={noteGame} className="grid items-start gap-4 lg:grid-cols-[minmax(0,1fr)_22rem]">
      <Panel className="space-y-5">
        <GameChooser offers={offers} initial={task} describe={(choices) => describe(offers, choices)} more={bot} />
        <GoalInputs game={game} task={task} offers={offers} />
        <FocusFields initial={task.focus} />
        <div hidden={game === WARM_UP}>
          <Switch
            name="warmUp"
            label="Open with a warm-up"
            help="A dozen facts, those that are due first. Early learners get five."
            defaultChecked={task.warmUp}
          />
        </div>
      </Panel>
      <Panel className="space-y-5">
        <WhoFields {...who} initial={draft.pupilIds} />
        <WhenFields initial={draft} timeZone={timeZone} repeats={!changing} />
        {changing && <input type="hidden" name="sessionId" value={changing.sessionId} />}
        {changing && changing.laterWeeks > 0 && (
          <Switch name="later" label={`Change the ${countOf(changing.laterWeeks, "later week")} too`} />
        )}
        <FormMessage />
        <div className="flex flex-wrap gap-2">
          <SubmitButton className="flex-1">{changing ? "Save changes" : "Set homework"}</SubmitButton>
          <ButtonLink href={back} tone="quiet">
            Cancel
          </ButtonLink>
        </div>
      </Panel>
    </Form>
  );
}
