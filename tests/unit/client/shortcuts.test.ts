import { afterAll, expect, test, vi } from "vitest";
import { isForGame, switchShortcuts } from "@/lib/client/shortcuts";

vi.stubGlobal("Element", class {});
afterAll(() => vi.unstubAllGlobals());

const pressed = (key: string, held = {}) =>
  isForGame({ key, ctrlKey: false, altKey: false, metaKey: false, ...held } as KeyboardEvent);

test("a game takes a sign written with AltGr, and leaves the browser its own keys", () => {
  expect([pressed("r"), pressed("/", { ctrlKey: true, altKey: true })]).toEqual([true, true]);
  const browsers = [
    pressed("r", { ctrlKey: true }),
    pressed("r", { metaKey: true }),
    pressed("ArrowLeft", { altKey: true }),
    ...["ArrowRight", " ", "a"].map((key) => pressed(key, { ctrlKey: true, altKey: true })),
  ];
  expect(browsers).not.toContain(true);
});

test("with shortcuts off a game takes Enter and no letter, on a device with no storage too", () => {
  switchShortcuts(false);
  expect([pressed("Enter"), pressed("g")]).toEqual([true, false]);
});
