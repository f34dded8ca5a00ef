// The tools find answers that were put there to be found.

import { describe, expect, test } from 'vitest';
import { SeededDice } from '../../src/core/dice';
import { optimize } from '../../src/lab/optimize';
import { price } from '../../src/lab/price';
import { openWorkbench } from '../../src/library/workbench';
import { listFile, smallLab, squad } from './bench';

test.each([1, 15])(
  'a copy of a 4-point trooper that costs %i is priced within a point of 4',
  async (cost) => {
    const { bench, study, list } = await smallLab({ units: { twin: { like: 'trooper', cost } } });
    const troopers = list('Troopers', squad(5), squad(5));
    const {
      price: found,
      battles,
      errors,
    } = await price(study, {
      ware: bench.ware('twin'),
      hosts: [troopers],
      against: [troopers],
      battles: 1800,
    });
    expect([battles, errors]).toEqual([1800, 0]);
    expect(Math.abs(found! - 4)).toBeLessThan(1);
  },
);

describe('a search', () => {
  test('finds a weapon that was made too cheap, and measures its winners afresh', async () => {
    const { bench, study, list } = await smallLab({ gear: { 'heavy-laser': { cost: 1 } } });
    const brief = { faction: 'human', points: 50, must: [] };
    const { lists } = await optimize(study, {
      brief,
      against: [list('Ten', squad(5), squad(5))],
      starts: [],
      battles: 3200,
    });
    const [{ roster, matchup, army }] = lists;
    expect(roster.join()).toMatch(/x Trooper \([^)]*Heavy Laser/);
    expect(bench.kit.problemsOf(army, study.tables[0])).toEqual([]);
    // A share of 0.14 of the battles among three winners, and none of the search's own.
    expect(matchup!.battles).toBe(150);
  });

  test('says so when nothing legal meets the brief', async () => {
    const { study, list } = await smallLab();
    const brief = { faction: 'insectoid', points: 30, must: ['biogiant'] };
    await expect(
      optimize(study, { brief, against: [list('Three', squad(3))], starts: [], battles: 100 }),
    ).rejects.toThrow(/No legal list of 30 points/);
  });

  test('can build a legal list around anything that can be bought, and keeps it through every change', async () => {
    const bench = await openWorkbench(undefined);
    const { kit } = bench;
    const [table] = bench.tables;
    const dice = new SeededDice(1);
    for (const { id, factions } of kit.waresOf(table)) {
      const brief = { faction: factions[0]!, points: 250, must: [id] };
      let army: unknown = null;
      for (let change = 0; change < 3; change++) {
        army = kit.vary(army, table, brief, dice);
        expect(army, id).not.toBeNull();
        const file = kit.fileOf(army);
        expect(JSON.stringify(file)).toContain(`"${id}"`);
        const read = bench.army({ ...listFile(id, []), text: JSON.stringify(file) });
        expect(kit.problemsOf(read, table), id).toEqual([]);
        expect(kit.costOf(read, table)).toBeLessThanOrEqual(250);
      }
    }
  });
});
