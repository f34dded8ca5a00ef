import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { within } from '../../src/core/geometry';
import { insectoid } from '../../src/rulesets/insectoid/game';
import type { TableEvent } from '../../src/table/events';
import { drone, shoot, skirmish, trooper, die } from '../support';
import { matchesOf, watch } from '../support/matches';
import { between, forAll } from '../support/property';
import { isDriving, randomSetups } from '../support/random-setups';

const { rules } = insectoid;
const matches = matchesOf(insectoid, randomSetups);

const shots = fc.record({
  damage: between(0, 12),
  beams: between(1, 4),
  hp: between(1, 8),
  armor: between(0, 4),
  perBeam: fc.boolean(),
  neighbours: fc.uniqueArray(fc.constantFrom(-3, -2, -1, 1, 2, 3, 4), { minLength: 1 }),
});

type Shot = typeof shots extends fc.Arbitrary<infer T> ? T : never;

/** The HP lost by the target of one hit, and then by each of the troopers in a row with him. */
function lossesTo(
  gun: 'heavy-pulse-gun' | 'rocket-launcher',
  { damage, beams, hp, armor, perBeam, neighbours }: Shot,
) {
  const men = [0, ...neighbours].map((offset) => trooper(20 + offset, 20));
  const game = skirmish({
    bugs: [drone(20, 10, gun)],
    men: [men],
    catalogue: { units: { trooper: { hp, armor } }, gear: { [gun]: { damage } } },
    rulings: { 'armor-per-beam': perBeam },
  });
  game
    .until('fire')
    .play(shoot('Drone', 'Trooper 1'), 10, ...(gun === 'heavy-pulse-gun' ? [die(4, beams)] : []));
  return men.map((_, index) => hp - game.hp(`Trooper ${index + 1}`));
}

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

describe('damage', () => {
  it('touches one model when it is ordinary, and is never negative', () => {
    forAll(shots, 60, (shot) => {
      const { damage, beams, hp, armor, perBeam, neighbours } = shot;
      const through = perBeam ? beams * Math.max(0, damage - armor) : Math.max(0, beams * damage - armor);
      expect(lossesTo('heavy-pulse-gun', shot)).toEqual([Math.min(hp, through), ...neighbours.map(() => 0)]);
    });
  });

  it('is never more than the pool in a burst, and wounds only one without killing', () => {
    forAll(shots, 60, (shot) => {
      const losses = lossesTo('rocket-launcher', shot).filter((lost) => lost !== 0);
      expect(sum(losses) + shot.armor * losses.length).toBeLessThanOrEqual(shot.damage);
      expect(losses.filter((lost) => lost < shot.hp).length).toBeLessThanOrEqual(1);
      expect(Math.min(...losses)).toBeGreaterThan(0);
    });
  });

  it('is never made worse by more armour', () => {
    const guns = fc.constantFrom('heavy-pulse-gun' as const, 'rocket-launcher' as const);
    forAll(fc.tuple(guns, shots, between(1, 3)), 40, ([gun, shot, more]) => {
      const before = lossesTo(gun, shot);
      lossesTo(gun, { ...shot, armor: shot.armor + more }).forEach((lost, index) =>
        expect(lost).toBeLessThanOrEqual(before[index]!),
      );
    });
  });
});

/** The tokens that an event has doing, or suffering, something that only the living can. */
function livingIn(event: TableEvent): readonly number[] {
  if (event.type === 'attack') return [event.token, event.target];
  if (event.type === 'gauge') return [event.target];
  if (event.type === 'move') return event.strides.map(({ token }) => token);
  if (event.type === 'place') return event.tokens.map(({ id }) => id);
  if (event.type === 'badge') return event.tokens;
  return event.type === 'test' || event.type === 'fall' || event.type === 'regroup' ? [event.token] : [];
}

describe('in a random battle', () => {
  it('the dead never act, damage never heals, and each ManDroid destroyed explodes once', () => {
    let explosions = 0;
    forAll(matches, 40, (match) => {
      const dead = new Set<number>();
      const exploded: number[] = [];
      const end = watch(insectoid, match, {
        after(_state, events) {
          for (const event of events) {
            expect(livingIn(event).filter((id) => dead.has(id))).toEqual([]);
            if (event.type === 'gauge') {
              const lost = event.cause === 'heal' || event.cause === 'repair' ? event.change : -event.change;
              expect(Math.min(lost, event.value, event.absorbed) >= 0).toBe(true);
            }
            if (event.type === 'fall') dead.add(event.token);
            if (event.type === 'blast' && event.look === 'detonation') exploded.push(event.token);
          }
        },
      });
      const lost = rules.scene(end).tokens.filter(({ art, fallen }) => art === 'mandroid' && fallen);
      expect(exploded.sort((a, b) => a - b)).toEqual(lost.map(({ id }) => id));
      explosions += exploded.length;
    });
    expect(explosions).toBeGreaterThan(5);
  });

  it('every model stands on a flat surface, and no ManDroid sleeps within 7" of an enemy', () => {
    forAll(matches, 30, (match) => {
      watch(insectoid, match, {
        before({ state, decision }) {
          if (isDriving(state)) return;
          const living = rules.scene(state).tokens.filter(({ fallen }) => !fallen);
          expect(
            living.filter(
              ({ x, y, z, radius, badges }) =>
                !badges.includes('flying') && z !== state.ground.surfaceAt(x, y, radius),
            ),
          ).toEqual([]);
          if (decision.kind === 'deploy') return;
          const shown = living.filter(({ badges }) => !badges.includes('hidden'));
          const asleep = living.filter(({ art, badges }) => art === 'mandroid' && !badges.includes('awake'));
          expect(
            asleep.filter((droid) => shown.some((foe) => foe.side !== droid.side && within(droid, foe, 700))),
          ).toEqual([]);
        },
      });
    });
  });

  it('no effect outlasts its bearer, and every model is in one unit and one force of its side', () => {
    forAll(matches, 20, (match) => {
      watch(insectoid, match, {
        before({ state: { models, units, forces, effects } }) {
          const standing = models.filter(({ status }) => status === 'standing');
          const isListed = (model: (typeof models)[number]) =>
            forces[model.side].includes(model) &&
            units[model.unit]!.members.includes(model) &&
            units[model.unit]!.side === model.side;
          expect(
            standing.filter((model) => !isListed(model) || model.hp < 1 || model.hp > model.profile.hp),
          ).toEqual([]);
          expect(forces.flat()).toHaveLength(standing.length);
          expect(
            effects.filter(({ target }) => target >= 0 && models[target]!.status !== 'standing'),
          ).toEqual([]);
        },
      });
    });
  });
});
