const CONTROLS = "button, a[href]";

let usingKeys = false;

export function isUsingKeys(): boolean {
  return usingKeys;
}

function canHoldFocus(element: Element): boolean {
  const shown = element.getClientRects().length > 0 && getComputedStyle(element).visibility === "visible";
  return shown && !element.matches(":disabled, [inert], [inert] *");
}

function firstUsable(elements: Iterable<HTMLElement>): HTMLElement | undefined {
  return [...elements].find(canHoldFocus);
}

/** The groups round a control, innermost first, each with the control's place in it. */
function placesOf(control: Element, area: Element): { group: Element; place: number }[] {
  const group = control.parentElement?.closest("[role=group]");
  if (!group || !area.contains(group)) return [];
  const place = [...group.querySelectorAll(CONTROLS)].findIndex((each) => each.contains(control));
  return [{ group, place: Math.max(0, place) }, ...placesOf(group, area)];
}

/**
 * A ref for an element with `tabIndex={-1}`, inside which the focus is never dropped. When the focused control goes, the
 * focus passes to its neighbour in the same `role="group"`, or to the element marked `data-focus-home`, or to the area
 * itself: never to some other button, which the next key would press by mistake. The area has `data-keys` while a
 * keyboard is in use, so that it need show no ring to a child who taps.
 */
export function keepFocus(area: HTMLElement | null): (() => void) | undefined {
  if (!area) return undefined;
  let held: Element | null = null;
  let places: ReturnType<typeof placesOf> = [];

  const neighbour = (): HTMLElement | undefined =>
    firstUsable(
      places.flatMap(({ group, place }) => {
        const controls = [...group.querySelectorAll<HTMLElement>(CONTROLS)];
        return [...controls.slice(place), ...controls.slice(0, place).reverse()];
      }),
    );
  const home = (): HTMLElement | undefined => firstUsable(area.querySelectorAll<HTMLElement>("[data-focus-home]"));

  const mend = (): void => {
    const active = document.activeElement;
    if (active === area) return usingKeys ? home()?.focus() : undefined;
    const dropped = active === document.body || (active === held && held?.matches(":disabled"));
    // A control that is still there was left on purpose, as for the browser's own bar.
    if (!dropped || (held && canHoldFocus(held)) || document.querySelector("dialog[open]")) return;
    const next = held || usingKeys ? (neighbour() ?? home()) : undefined;
    (next ?? area).focus({ preventScroll: !usingKeys });
  };

  const noteFocus = ({ target }: FocusEvent): void => {
    held = target instanceof Element ? target : null;
    places = held ? placesOf(held, area) : [];
  };
  const noteKeys = (using: boolean): void => {
    usingKeys = using;
    area.toggleAttribute("data-keys", using);
  };

  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  window.addEventListener("focusin", noteFocus, options);
  window.addEventListener("focusout", () => requestAnimationFrame(() => area.isConnected && mend()), options);
  window.addEventListener("keydown", () => noteKeys(true), options);
  window.addEventListener("pointerdown", () => noteKeys(false), options);
  const changes = new MutationObserver(mend);
  changes.observe(area, { subtree: true, childList: true, attributeFilter: ["disabled", "hidden", "inert"] });
  noteKeys(usingKeys);
  mend();
  return () => {
    listening.abort();
    changes.disconnect();
  };
}
