const list = new Intl.ListFormat("en-GB");

/** "Amara, Jonas and Mei". */
export function inAList(items: readonly (string | number)[]): string {
  return list.format(items.map(String));
}

/** So that a line never ends in the middle of a sum or a date. */
export function unbroken(text: string): string {
  return text.replaceAll(" ", "\u00A0");
}
