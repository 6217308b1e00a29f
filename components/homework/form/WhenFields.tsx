"use client";

import { useState, type ReactNode } from "react";
import { writeDay } from "@/components/reports/figure-words";
import { Field, Select } from "@/components/ui/Field";
import { Tick, Ticks } from "@/components/ui/Ticks";
import { toggled } from "@/components/ui/toggled";
import { MOST_WEEKS } from "@/lib/homework/limits";
import { daysBetween, type Span } from "@/lib/homework/times";
import { addDays, type Day } from "@/lib/learning/calendar";

interface WhenFieldsProps {
  initial: Span;
  timeZone: string;
  repeats: boolean;
}

/** A date that is half typed has a year such as 0002. */
function isDay(text: string): boolean {
  return /^20\d\d-\d\d-\d\d$/.test(text);
}

function Weeks({ startDay }: { startDay: Day }): ReactNode {
  const [weeks, setWeeks] = useState(1);
  const [skipped, setSkipped] = useState<number[]>([]);

  return (
    <>
      <Select label="Repeat" name="weeks" value={weeks} onChange={({ target }) => setWeeks(Number(target.value))}>
        {Array.from({ length: MOST_WEEKS }, (_, index) => (
          <option key={index} value={index + 1}>
            {index === 0 ? "Just once" : `Weekly for ${index + 1} weeks`}
          </option>
        ))}
      </Select>
      {weeks > 1 && (
        <Ticks columns legend="Weeks starting" help="Untick a week to skip it, such as half-term.">
          {Array.from({ length: weeks }, (_, week) => (
            <Tick key={week} checked={!skipped.includes(week)} onChange={() => setSkipped(toggled(skipped, week))}>
              {writeDay(addDays(startDay, 7 * week))}
            </Tick>
          ))}
          {skipped.map((week) => (
            <input key={week} type="hidden" name="skipped" value={week} />
          ))}
        </Ticks>
      )}
    </>
  );
}

export function WhenFields({ initial: { start, due }, timeZone, repeats }: WhenFieldsProps): ReactNode {
  const [startDay, setStartDay] = useState(start.day);
  const [dueDay, setDueDay] = useState(due.day);
  // The due date follows the start, so that moving homework takes one change.
  const moveTo = (day: string): void => {
    if (!isDay(day)) return;
    if (isDay(dueDay)) setDueDay(addDays(dueDay, daysBetween(startDay, day)));
    setStartDay(day);
  };
  return (
    <div className="space-y-4">
      <div>
        <div className="grid grid-cols-[minmax(0,6fr)_minmax(0,5fr)] gap-x-2 gap-y-3 max-sm:[&_input]:px-2">
          <Field
            label="Starts"
            name="startDay"
            type="date"
            required
            defaultValue={start.day}
            onChange={({ target }) => moveTo(target.value)}
          />
          <Field label="Start time" name="startTime" type="time" required defaultValue={start.time} />
          <Field
            label="Due"
            name="dueDay"
            type="date"
            required
            value={dueDay}
            onChange={({ target }) => setDueDay(target.value)}
          />
          <Field label="Due time" name="dueTime" type="time" required defaultValue={due.time} />
        </div>
        <p className="mt-1.5 text-sm text-muted">By the class’s clock ({timeZone.replaceAll("_", " ")}).</p>
      </div>
      {repeats && <Weeks startDay={startDay} />}
    </div>
  );
}
