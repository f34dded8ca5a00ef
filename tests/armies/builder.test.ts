import { describe, expect, test } from 'vitest';
import { Arsenal, fileOf, listOf, problemsIn, type List } from '../../src/app/armies/armoury';
import { matchesOf, opponentsOf } from '../../src/app/armies/match';
import { pack, unpack } from '../../src/app/sharing/link';
import { SeededDice } from '../../src/core/dice';
import type { Step } from '../../src/engine/builder';
import { loadArmy } from '../../src/library/load';

const arsenal = await Arsenal.load();
const armoury = arsenal.armouries[0]!;

const read = (text: string) => arsenal.read({ name: 'list.yaml', text });
const squads = (...models: string[]) =>
  read(`faction: insectoid\nsquads: [${models.map((each) => `{ models: [${each}] }`).join()}]`);

function after(step: Step): List {
  if ('refusal' in step) throw new Error(step.refusal);
  return listOf(armoury, step.army);
}

const optionsOf = ({ sheet }: List, entry = 0) =>
  new Map(
    sheet.parts[0]!.entries[entry]!.options().flatMap(({ options }) => options.map((one) => [one.name, one])),
  );

const rowsIn = ({ sheet }: List) =>
  sheet.parts.map(({ entries }) => entries.map(({ count, name }) => `${count} ${name}`));

describe.each([...arsenal.shipped])('%s', (name, list) => {
  test('survives the editor, its file and its link', async () => {
    const file = await unpack('army', (await pack('army', fileOf(list).text))!);
    expect(arsenal.read(file).army).toEqual(list.army);
    expect(await loadArmy(file)).toEqual(await loadArmy(name));
  });

  test('is offered nothing that would make a part illegal', () => {
    const steps = list.sheet.parts
      .flatMap(({ entries }) => entries.flatMap((entry) => entry.options()))
      .flatMap(({ options }) =>
        options.flatMap(({ held, toggled, again }) => (held > 0 ? (again ?? []) : toggled)),
      )
      .filter((step) => 'army' in step);
    expect(steps.length).toBeGreaterThan(5);
    for (const { army } of steps) {
      expect(
        armoury.kit.problemsOf(army, armoury.setup).filter((text) => /^(Squad|Vehicle) /.test(text)),
      ).toEqual([]);
    }
  });

  test('is matched with another faction at like points, on a table that holds both', () => {
    const opponent = opponentsOf(arsenal, list)[0]!;
    expect(opponent.sheet.faction).not.toBe(list.sheet.faction);
    expect(opponent.sheet.budget).toBe(list.sheet.budget);
    expect(matchesOf(list, opponent)[0]!.misfit).toBeNull();
  });
});

test('fixed powers and places survive', () => {
  const list = read(`faction: insectoid
squads: [{ models: [{ unit: elder, powers: [playful-slap], at: [3.25, 4] }, { unit: elder, at: [9, 9] }] }]
vehicles: [{ chassis: light-flyer, crew: [{ unit: drone }], at: [20, 20.5] }]`);
  expect(fileOf(list).text).toContain('playful-slap');
  expect(arsenal.read(fileOf(list)).army).toEqual(list.army);
});

test('what a unit can never take is left out, and what it cannot take now says why', () => {
  const options = optionsOf(squads('{ unit: drone, count: 3, gear: [pulse-gun, blade] }'));
  expect(['Blaster', 'Juice Syringe', 'Beam Cannon', 'Hidden'].filter((name) => options.has(name))).toEqual(
    [],
  );
  expect(options.get('Grenade')!.toggled).toEqual({
    refusal: 'The Drone would have 3 weapons and may carry 2.',
  });
  expect([...optionsOf(squads('{ unit: mandroid }')).keys()]).toEqual(['Hidden']);
});

test('a vehicle is offered only the crew and the upgrades that it may have', () => {
  const list = read(
    'faction: insectoid\nvehicles: [{ chassis: light-flyer, crew: [{ unit: drone }], gear: [beam-cannon] }]',
  );
  const link = optionsOf(list, 1).get('Weapon Link')!;
  const linked = after(link.toggled);
  expect(linked.sheet.cost - list.sheet.cost).toBe(link.cost);
  expect(optionsOf(linked).get('Bomb')!.toggled).toEqual({
    refusal: 'Its gear would need 3 mounts and it has 2.',
  });
  expect([...optionsOf(list, 2).keys()]).toEqual(['Drone', 'Warrior', 'Techoid']);
});

test('a moved model joins its like, an emptied squad goes, and a problem stands by its squad', () => {
  const list = squads('{ unit: drone }', '{ unit: warrior }, { unit: drone, count: 2 }');
  expect(list.sheet.parts.map(({ problems }) => problems.length)).toEqual([1, 0]);
  const move = list.sheet.parts[0]!.entries[0]!.moved!(1, 1);
  expect(move).toMatchObject({ at: [0, 1] });
  expect(rowsIn(after(move))).toEqual([['1 Warrior', '3 Drone']]);
  expect(problemsIn(after(move).sheet)).toEqual([]);
});

test('a model that is split off takes options by itself', () => {
  const list = after(squads('{ unit: drone, count: 4 }').sheet.parts[0]!.entries[0]!.split!());
  const { entries } = after(optionsOf(list, 1).get('Commander')!.toggled).sheet.parts[0]!;
  expect(entries.map(({ count, extras }) => [count, ...extras])).toEqual([[3], [1, 'Commander']]);
});

test('a rules file’s invented unit can be recruited', async () => {
  const text = 'catalogue: { units: { brute: { like: warrior, cost: 9 } } }';
  const { builder, setup } = (await Arsenal.load({ name: 'rules.yaml', text })).armouries[0]!;
  const brute = builder.recruitsOf(builder.blank('insectoid'), setup).find(({ name }) => name === 'Brute')!;
  expect(builder.sheetOf(brute.added(null).army, setup)).toMatchObject({ models: 3, cost: 3 * brute.cost });
});

describe('filling', () => {
  const DRONES = '{ unit: drone, count: 4, gear: [pulse-gun] }, { unit: warrior, gear: [pulse-gun] }';
  const filled = ({ army }: List, points: number, seed = 1) =>
    listOf(armoury, armoury.builder.filled(army, armoury.setup, points, new SeededDice(seed)));

  // The points are the list's own, and then those of what it lacks. A Drone is 10 with its gun, and 3 without.
  test.each([
    [
      [DRONES, '{ unit: biogiant }'],
      73 + 10 + 10 + 5,
      [['5 Drone', '1 Warrior', '1 Techoid', '1 Juicer'], ['1 BioGiant']],
    ],
    [
      [DRONES, '{ unit: biogiant }'],
      73 + 3 + 10 + 5,
      [['4 Drone', '1 Warrior', '1 Drone', '1 Techoid', '1 Juicer'], ['1 BioGiant']],
    ],
    [
      ['{ unit: biogiant, count: 2 }'],
      40 + 100 + 20 + 10,
      [['2 BioGiant'], ['10 Drone', '2 Techoid', '2 Juicer']],
    ],
    [['{ unit: warrior, gear: [blade] }'], 7 + 3 + 3, [['1 Warrior', '2 Drone']]],
    [['{ unit: monarch, gear: [blade] }'], 9 + 10 + 3, [['1 Monarch', '1 Drone', '1 Drone']]],
    [['{ unit: warrior, gear: [blade] }'], 7 + 14, [['3 Warrior']]],
    [['{ unit: squaddroid, gear: [blade] }'], 11 + 50 + 10, [['1 SquadDroid', '5 Drone', '1 Techoid']]],
  ])('first makes %j legal, within %i points', (models, points, rows) => {
    const list = filled(squads(...models), points);
    expect([rowsIn(list), problemsIn(list.sheet)]).toEqual([rows, []]);
  });

  test('keeps loners alone, and buys nothing useless', () => {
    const start = squads(DRONES, '{ unit: biogiant }', '{ unit: acolyte }');
    for (let seed = 0; seed < 10; seed++) {
      const list = filled(start, 250, seed);
      expect(problemsIn(list.sheet)).toEqual([]);
      for (const { entries } of list.sheet.parts) {
        if (entries.some(({ name }) => /ManDroid|BioGiant|Acolyte|Elder/.test(name)))
          expect(entries).toMatchObject([{ count: 1 }]);
        for (const gear of entries.map(({ extras }) => extras.join())) {
          expect(gear).not.toMatch(/Blade.*Blade/);
          if (gear.includes('Targeter')) expect(gear).toMatch(/Grenade|Rocket/);
        }
      }
    }
  });
});
