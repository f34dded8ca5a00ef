import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { SeededDice } from '../../src/core/dice';
import { WOUNDS } from '../../src/rulesets/bunnies/catalogue/creatures';
import { CATALOGUE } from '../../src/rulesets/bunnies/catalogue/standard';
import { blowWorth } from '../../src/rulesets/bunnies/abilities/attacks';
import { basicDamage, injure, injuryOf } from '../../src/rulesets/bunnies/mechanics/wounds';
import { between, forAll } from '../support/property';
import { beast, Meadow, rabbit } from './meadow';

const species = fc.constantFrom('rabbit', ...Object.keys(CATALOGUE.creatures));

describe('injury', () => {
  test('is whole, grows with the roll, shrinks with DR, and is nothing unless DR is beaten', () => {
    forAll(
      fc.tuple(between(-4, 30), between(0, 6), fc.constantFrom(...WOUNDS, 'vitals' as const)),
      300,
      ([rolled, dr, harm]) => {
        const of = (roll: number, armour: number) => injuryOf(basicDamage(roll, harm), armour, harm);
        expect(Number.isInteger(of(rolled, dr))).toBe(true);
        expect(of(rolled + 1, dr)).toBeGreaterThanOrEqual(of(rolled, dr));
        expect(of(rolled, dr + 1)).toBeLessThanOrEqual(of(rolled, dr));
        expect(of(rolled, dr) > 0).toBe(rolled > dr || (dr === 0 && harm !== 'crushing'));
      },
    );
  });

  test('kills nobody above minus their hit points, everybody at five times that, and stuns by its size', () => {
    forAll(fc.tuple(species, between(1, 700), between(1, 1e6)), 150, ([kind, share, seed]) => {
      const meadow = new Meadow([rabbit()], [beast(kind)]);
      const [victim, { hp }] = [meadow.at(1), meadow.at(1).sheet];
      const injury = Math.ceil((hp * share) / 100);
      injure(meadow.state, { dice: new SeededDice(seed), log: undefined }, victim, injury, meadow.at(0));
      expect([meadow.hp(1), meadow.at(0).dealt]).toEqual([hp - injury, injury]);
      if (injury < 2 * hp)
        expect([victim.status, victim.badges.includes('stunned')]).toEqual(['standing', 2 * injury > hp]);
      if (injury >= 6 * hp) expect(victim.status).toBe('dead');
    });
  });
});

describe('a preview', () => {
  test('of a bite is the arithmetic of the hit, the dodge and the damage', () => {
    const { harmed, changes } = new Meadow([rabbit()], [rabbit()]).odds('bite', 1);
    // A critical hit, or a plain one and a failed retreat at 9. The die gives 1, 1, 1, 3, 4 or 6.
    const lands = 4 / 216 + (104 / 216) * (135 / 216);
    expect([harmed, changes[0]]).toEqual([expect.closeTo(lands, 12), expect.closeTo((-lands * 16) / 6, 12)]);
  });

  test('of a butt is two contests won', () => {
    const win = (1 - 4332 / 46656) / 2;
    expect(new Meadow([rabbit()], [rabbit()]).odds('butt', 1).badges.get('down')).toBeCloseTo(win * win, 12);
  });

  test('agrees with what a bot expects of any creature’s attack', () => {
    for (const kind of Object.keys(CATALOGUE.creatures)) {
      const meadow = new Meadow([beast(kind)], [rabbit({ ht: 20 })]);
      const [blow] = meadow.at(0).sheet.blows;
      const expected = blow && blowWorth(meadow.state, meadow.at(0), meadow.at(1), blow, null);
      if (expected) expect(meadow.odds('bite', 1).changes[0], kind).toBeCloseTo(-expected, 9);
      else expect(['scorpion', 'water-spider']).toContain(kind);
    }
  });
});
