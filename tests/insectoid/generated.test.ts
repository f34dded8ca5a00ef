import { describe, expect, it } from 'vitest';
import { armyCost } from '../../src/rulesets/insectoid/army/cost';
import { armyProblems } from '../../src/rulesets/insectoid/army/limits';
import { STANDARD_RULINGS } from '../../src/rulesets/insectoid/catalogue/rulings';
import { STANDARD_CATALOGUE } from '../../src/rulesets/insectoid/catalogue/standard';
import { generatedSetup } from '../support/generated';

const setups = Array.from({ length: 100 }, (_, seed) => generatedSetup(seed));

describe('generated battles', () => {
  it('are fixed by their seed', () => {
    expect(generatedSetup(7)).toEqual(setups[7]);
  });

  it('have legal armies close to a budget of 100 to 400 points', () => {
    for (const { sides, catalogue, rulings } of setups) {
      for (const { army } of sides) {
        expect(armyProblems(army, catalogue, rulings)).toEqual([]);
        expect(army.points).toSatisfy((points: number) => points >= 100 && points <= 400);
        expect(armyCost(army, catalogue)).toBeGreaterThan(army.points! - 10);
      }
    }
  });

  it('use all that can be bought, every objective, and every ruling both ways', () => {
    const { units, gear, heroes, chassis, drives } = STANDARD_CATALOGUE;
    const text = JSON.stringify(setups.map(({ sides, objective, rulings }) => [sides, objective, rulings]));
    const ids = [
      ...Object.keys({ ...units, ...gear, ...heroes, ...chassis, ...drives }),
      'hold',
      'raze',
      'breakthrough',
    ];
    expect(ids.filter((id) => !text.includes(`"${id}"`))).toEqual(['astral-swarm', 'astralshark']);
    const settings = Object.keys(STANDARD_RULINGS).flatMap((id) => [`"${id}":true`, `"${id}":false`]);
    expect(settings.filter((setting) => !text.includes(setting))).toEqual([]);
  });
});
