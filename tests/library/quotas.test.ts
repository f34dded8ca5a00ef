import { describe, expect, test } from 'vitest';
import { forceOf, problemsIn } from './samples';

const some = (unit: string, count: number) => (count === 0 ? [] : [`unit: ${unit}, count: ${count}`]);

/** Thralls bring a squad up to size, and earn nothing. */
const squadOf = (...entries: string[][]) => [...some('alien-thrall', 3), ...entries.flat()];

const broodProblems = (squads: string[][], vehicles: string[] = [], rules?: string) =>
  problemsIn(forceOf('insectoid', squads, ...vehicles), rules);

const only = (problem: RegExp) => [expect.stringMatching(problem)];

describe.each([
  { drones: [4, 4], techoids: [0, 0], juicers: 1, giants: 0, droids: 0 },
  { drones: [5, 5], techoids: [1, 1], juicers: 2, giants: 2, droids: 4 },
  { drones: [9, 1], techoids: [1, 0], juicers: 2, giants: 1, droids: 2 },
])('squads of $drones Drones', ({ drones, techoids, ...most }) => {
  function problemsWith(more: Partial<typeof most>, inSquads = techoids) {
    const { juicers, giants, droids } = { ...most, ...more };
    return broodProblems([
      ...drones.map((count, squad) => squadOf(some('drone', count), some('techoid', inSquads[squad]!))),
      squadOf(some('juicer', juicers), some('biogiant', giants), some('squaddroid', droids)),
    ]);
  }

  test('earn their Techoids, Juicers, BioGiants and SquadDroids all together', async () => {
    expect(await problemsWith({})).toEqual([]);
  });

  test('and not one more of any', async () => {
    for (const squad of [0, 1]) {
      expect(await problemsWith({}, techoids.with(squad, techoids[squad]! + 1))).toEqual(
        only(/^Squad \d: it has \d Techoid/),
      );
    }
    expect(await problemsWith({ juicers: most.juicers + 1 })).toEqual(only(/has \d Juicer/));
    expect(await problemsWith({ giants: most.giants + 1 })).toEqual(only(/has \d BioGiant/));
    expect(await problemsWith({ droids: most.droids + 1 })).toEqual(only(/has \d SquadDroid/));
  });
});

test('a problem says what to remove, or what to add', async () => {
  expect(
    await broodProblems([
      squadOf(some('drone', 3), some('techoid', 1), some('squaddroid', 3), some('biogiant', 2)),
    ]),
  ).toEqual([
    expect.stringMatching(/remove 1, or add 2 Drones\.$/),
    expect.stringMatching(/remove 1, or add 1 Techoid\.$/),
    expect.stringMatching(/remove 2, or add 1 Techoid and 2 Juicers\.$/),
  ]);
});

test('a ruling counts Techoids by the whole army', async () => {
  const clutch = squadOf(some('drone', 4), some('techoid', 1));
  const rules = 'rulings: { techoids-per-army: true }';
  expect(await broodProblems([clutch, some('drone', 4)], [], rules)).toEqual([]);
  expect(await broodProblems([clutch, clutch], [], rules)).toEqual(
    only(/^The army has 2 Techoids and may have 1/),
  );
});

test('a Techoid in a crew needs five Drones that no other Techoid does', async () => {
  const withTripod = (spare: number) =>
    broodProblems(
      [squadOf(some('drone', 7), some('techoid', 1)), squadOf(some('drone', spare))],
      ['chassis: platform, crew: [{ unit: techoid }, { unit: drone }]'],
    );
  expect(await withTripod(2)).toEqual([]);
  expect(await withTripod(1)).toEqual(only(/crews.* add 1 Drone\.$/));
});

test('Bugs are Drones, Warriors and Monarchs, crews included', async () => {
  const squad = squadOf(
    some('drone', 2),
    some('warrior', 1),
    some('monarch', 1),
    some('juicer', 1),
    some('elder', 1),
  );
  expect(await broodProblems([squad])).toEqual(only(/Juicer.* add 1 Bug\.$/));
  expect(await broodProblems([squad], ['chassis: light-flyer, crew: [{ unit: warrior }]'])).toEqual([]);
});

test('five troopers earn one medik and one mechanik', async () => {
  const patrol = (troopers: number) =>
    problemsIn(
      forceOf('human', [[...some('trooper', troopers), 'unit: officer', 'unit: medik', 'unit: mechanik']]),
    );
  expect(await patrol(5)).toEqual([]);
  expect(await patrol(4)).toEqual([
    ...only(/1 Medik .* add 1 Trooper/),
    ...only(/1 Mechanik .* add 1 Trooper/),
  ]);
});

test('there is one hero for ten models or part of ten', async () => {
  const twoHeroesAnd = (drones: number) =>
    broodProblems([['unit: warrior, count: 2, hero: champion'], some('drone', drones)]);
  expect(await twoHeroesAnd(9)).toEqual([]);
  expect(await twoHeroesAnd(8)).toEqual(only(/2 heroes and may have 1.* add 1 model\.$/));
});

test('ratios come from the catalogue, and a new unit counts as the one it is like', async () => {
  const rules =
    'catalogue: { general: { dronesPerTechoid: 2 }, units: { grub: { like: drone }, tinker: { like: techoid } } }';
  const withGrubs = (grubs: number) =>
    broodProblems([squadOf(some('grub', grubs), some('tinker', 2))], [], rules);
  expect(await withGrubs(4)).toEqual([]);
  expect(await withGrubs(3)).toEqual(only(/2 Techoids and may have 1/));
});

test('a SquadDroid cannot buy the Body Armor that it comes with', async () => {
  const squad = [...some('drone', 5), ...some('techoid', 1), 'unit: squaddroid, gear: [body-armor]'];
  expect(await broodProblems([squad])).toEqual(only(/comes with Body Armor already/));
});
