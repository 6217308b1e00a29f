import type { Metadata } from "next";
import type { ReactNode } from "react";
import { orNotFound } from "@/app/answers";
import { Field, Select } from "@/components/ui/Field";
import { Form } from "@/components/ui/Form";
import { Panel } from "@/components/ui/Panel";
import { SaveBar } from "@/components/ui/SaveBar";
import { Switch } from "@/components/ui/Switch";
import { requireTeacher } from "@/lib/server/auth/current";
import { classOf } from "@/lib/server/classes/access";
import { saveSettings } from "./actions";
import { ClassTeachers } from "./ClassTeachers";
import { ThroughTheYear } from "./ThroughTheYear";

export const metadata: Metadata = { title: "Class settings" };

export default async function SettingsPage({ params }: { params: Promise<{ classId: string }> }): Promise<ReactNode> {
  const teacher = await requireTeacher();
  const shown = await orNotFound(classOf(teacher, (await params).classId));
  const zones = [...new Set([...Intl.supportedValuesOf("timeZone"), "UTC", shown.timeZone])].sort();
  return (
    <>
      <Form action={saveSettings} className="max-w-2xl space-y-4">
        <input type="hidden" name="classId" value={shown.id} />
        <Panel title="The class">
          <div className="grid gap-4 sm:grid-cols-2">
            <Field
              label="Class name"
              key={shown.name}
              name="name"
              defaultValue={shown.name}
              help="Pupils see this when they join."
              required
            />
            <Select
              label="Time zone"
              name="timeZone"
              defaultValue={shown.timeZone}
              help="Decides which day new work counts for."
            >
              {zones.map((zone) => (
                <option key={zone} value={zone}>
                  {zone.replaceAll("_", " ")}
                </option>
              ))}
            </Select>
          </div>
        </Panel>
        <Panel title="In lessons">
          <Switch
            label="Shared devices"
            name="sharedDevices"
            defaultChecked={shown.sharedDevices}
            help="Ending a lesson signs its pupils out, so that the next child to pick up a tablet does not play as them."
          />
        </Panel>
        <Panel title="Outside lessons">
          <div className="space-y-4">
            <Switch
              label="Free play"
              name="freePlay"
              defaultChecked={shown.freePlay}
              help="Pupils choose their own games, and their work is recorded. It closes during a lesson."
            />
            <Switch
              label="Invitations"
              name="invitations"
              defaultChecked={shown.invitations}
              help="In free play, pupils can invite a classmate to a game. There is no chat."
            />
          </div>
        </Panel>
        <SaveBar />
      </Form>
      <ClassTeachers teacher={teacher} classId={shown.id} />
      <ThroughTheYear id={shown.id} name={shown.name} code={shown.code} />
    </>
  );
}
