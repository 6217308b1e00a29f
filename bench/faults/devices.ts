// Faults of the pupils' devices, and of the network between them and the server.
import { DAY_MS } from "@/lib/learning/durations";
import type { Random } from "@/lib/maths/random";
import { db } from "@/lib/server/db/client";
import { see, type Classroom } from "./classroom";
import type { PupilTab } from "./tab";

/** Waits until each of these has had a move answered, however its game stands. */
async function seeEachAnswered(tabs: PupilTab[]): Promise<void> {
  const before = tabs.map(({ answered }) => answered);
  await see("every tab had a move answered", () => {
    const unanswered = tabs.filter(({ answered }, at) => answered === before[at]);
    for (const tab of unanswered) if (tab.waiting === 0) tab.tap();
    return unanswered.length === 0;
  });
}

export async function badNetwork(room: Classroom, lots: Random): Promise<string> {
  const { network } = room.scene;
  const least = Math.ceil(room.pupils.length / 3);
  network.lots = lots;
  await see("each harm was done", () => Object.values(network.harm).every((count) => count >= least)).finally(
    () => (network.lots = null),
  );
  await seeEachAnswered(room.pupils);
  return Object.entries(network.harm)
    .map(([harm, count]) => `${count} ${harm}`)
    .join(", ");
}

/** Every pupil duplicates their tab with a move in its outbox, plays in both, and then closes the new one. */
export async function twoTabs(room: Classroom): Promise<void> {
  const { pupils } = room;
  for (const tab of pupils) tab.tap();
  const copies = pupils.map((tab) => tab.duplicate());
  try {
    await seeEachAnswered([...pupils, ...copies]);
    await room.seePlay();
  } finally {
    for (const tab of copies) tab.close();
  }
  await seeEachAnswered(pupils);
  const absent = (): Promise<number> => room.inside(() => db().participant.count({ where: { serverId: null } }));
  await see("everyone was still in the lesson", async () => (await absent()) === 0);
}

/** Half the devices jump a year ahead in mid-game, and the others a year back. */
export async function wrongDeviceClocks(room: Classroom): Promise<void> {
  for (const [at, tab] of room.everyone.entries()) tab.clockOffsetMs = (at % 2 ? 365 : -365) * DAY_MS;
  const isSane = ({ sitting }: PupilTab): boolean => Math.abs(sitting?.link.clock.now() ?? 0) < DAY_MS;
  if (!room.pupils.every(isSane)) throw new Error("A game's clock followed the device's.");
  await seeEachAnswered(room.pupils);
  await room.seePlay();
}
