/** A choice that this device keeps from one visit to the next. With storage forbidden there is none. */
export function remembered(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

export function remember(key: string, value: string): void {
  try {
    localStorage.setItem(key, value);
  } catch {
    // With storage forbidden, the choice lasts as long as the page.
  }
}
