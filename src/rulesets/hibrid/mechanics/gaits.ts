import { patchAt } from '../../../encounter/layout';
import { TOUCH } from '../../../encounter/play/footwork';
import type { Gait } from '../../../encounter/play/rules';
import { isDown } from '../../../encounter/play/state';
import { owns } from '../army/build';
import { fromMetres, type Bug, type State } from '../state/state';

const gait = (label: string, metres: number, over: Gait['over']): Gait => ({
  id: label.toLowerCase(),
  label,
  allowance: fromMetres(metres),
  over,
  acts: true,
});

/** One move a round, at any of these, is free. */
export function gaitsOf({ setup: { layout } }: State, bug: Bug): Gait[] {
  if (bug.moved || isDown(bug)) return [];
  const { crawl, swim, leap, fly } = bug.sheet;
  const isNearWater = (reach: number) => swim > 0 && patchAt(layout, 'water', bug, reach) !== undefined;
  const gaits = isNearWater(0) ? [] : [gait(owns(bug.sheet, 'scurry') ? 'Scurry' : 'Crawl', crawl, 'land')];
  // From inland it goes no faster than it crawls.
  if (isNearWater(fromMetres(crawl)))
    gaits.push(gait('Swim', isNearWater(TOUCH) ? swim : Math.min(swim, crawl), 'water'));
  if (leap > 0) gaits.push(gait('Leap', leap, 'air'));
  if (fly > 0) gaits.unshift(gait('Fly', fly, 'air'));
  return gaits;
}

/** The furthest that it can go in a round. */
export const paceOf = ({ sheet: { crawl, leap, fly } }: Bug): number =>
  fromMetres(Math.max(crawl, leap, fly));
