import type { BattleRecord } from '../../engine/record';

/** When a moment is, as `Turn 3, Fire`. */
export function whenOf({ scene, opening, steps }: BattleRecord, moment: number): string {
  const events = [...opening, ...steps.slice(0, moment).flatMap((step) => step.events)];
  if (events.at(-1)?.type === 'end') return 'The end';
  const { turn, phase } = events.findLast((event) => event.type === 'phase') ?? scene;
  return turn > 0 ? `Turn ${turn}, ${phase}` : phase;
}
