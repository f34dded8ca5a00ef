export const LONGEST_NAME = 100;

/** The name of the second army to be so called, or the third, and so on. */
export function numberedName(shared: string, number: number): string {
  const ending = ` (${number})`;
  // The cut may fall inside an emoji.
  return shared.slice(0, LONGEST_NAME - ending.length).replace(/\p{Cs}$/u, '') + ending;
}
