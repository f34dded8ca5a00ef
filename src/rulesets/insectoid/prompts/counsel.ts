// What a plan is for, to be added to a hint.

/** Only for the plans whose names do not say what they are for. */
const PURPOSES: readonly (readonly [plan: RegExp, purpose: string])[] = [
  [/^edging round/, 'to come at the enemy from a new angle'],
  [/^(giving ground|falling back|running from)/, 'to be harder to reach'],
  [/^charging/, 'to bring on close combat'],
  [/^running at/, 'to close the gap quickly'],
  [/^advancing on/, 'to close the gap without running'],
  [/^taking cover at/, 'to be harder to hit'],
  [/^standing fast$/, 'to let the enemy come'],
  [/^(not negating|keeping the cast)/, 'to save the cast for later in the turn'],
  [/^negating/, 'to stop it at the price of this turn’s cast'],
  [/^waiting/, 'to catch more in the blast later'],
];

export function withPurpose(doing: string): string {
  const purpose = PURPOSES.find(([plan]) => plan.test(doing))?.[1];
  return purpose ? `${doing}, ${purpose}` : doing;
}
