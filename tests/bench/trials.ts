// Scenarios that strain one part of the engine each. None is shipped, and no bot was tuned on them.

import { pick, SeededDice } from '../../src/core/dice';
import type { TextFile } from '../../src/library/text-file';

const PIECES = {
  rock: [
    { kind: 'rock', width: 4, depth: 2, height: 6 },
    { kind: 'rock', width: 3, depth: 4, height: 6 },
  ],
  town: [
    { kind: 'wall', width: 2.5, depth: 0.5, height: 1 },
    { kind: 'wall', width: 0.5, depth: 2.5, height: 1 },
    { kind: 'building', width: 2, depth: 2, height: 3 },
    { kind: 'rubble', width: 2, depth: 2 },
    { kind: 'rock', width: 1, depth: 1, height: 2 },
  ],
};

/** A square table with about `count` pieces between its zones, one to each cell of a grid. */
function field(size: number, kinds: keyof typeof PIECES, count: number) {
  const dice = new SeededDice(size);
  const zone = Math.round(size / 8);
  const cell = Math.sqrt((size * (size - 2 * zone)) / count);
  const [across, down] = [Math.round(size / cell), Math.round((size - 2 * zone) / cell)];
  const [wide, deep] = [size / across, (size - 2 * zone) / down];
  const anywhere = (room: number) => (room * dice.roll(90)) / 100;
  const tenths = (inches: number) => Math.floor(inches * 10) / 10;
  const terrain = Array.from({ length: across * down }, (_, place) => {
    const piece = pick(dice, PIECES[kinds]);
    return {
      ...piece,
      x: tenths((place % across) * wide + anywhere(wide - piece.width)),
      y: tenths(zone + Math.floor(place / across) * deep + anywhere(deep - piece.depth)),
    };
  });
  const zones = [0, size - zone].map((y) => ({ x: 0, y, width: size, depth: zone }));
  return { table: { width: size, depth: size }, terrain, zones };
}

const times = <T>(count: number, ...things: T[]): T[] => Array.from({ length: count }, () => things).flat();

const squad = (count: number, unit: string, ...gear: string[]) => ({ models: [{ unit, count, gear }] });

const army = (faction: string, squads: object[], vehicles: object[] = []) => ({
  name: faction,
  faction,
  squads,
  vehicles,
});

function trial(
  name: string,
  { zones, ...ground }: ReturnType<typeof field>,
  armies: unknown[],
  more = {},
): TextFile {
  const sides = armies.map((army, side) => ({ army, zone: zones[side] }));
  return { name: `${name}.json`, text: JSON.stringify({ name, limits: false, ...ground, sides, ...more }) };
}

/** Rifle squads among rocks, with the models, the terrain and the area all so many times the Line Battle's. */
export function scaled(scale: number): TextFile {
  const rifles = army('human', times(4 * scale, squad(5, 'trooper', 'laser-rifle')));
  const length = Math.sqrt(scale);
  return trial(
    `${40 * scale} riflemen`,
    field(Math.round(48 * length), 'rock', 12 * scale),
    [rifles, rifles],
    {
      turns: Math.round(12 * length),
    },
  );
}

const vehicle = (chassis: string, drive: string | undefined, unit: string, ...gear: string[]) => ({
  chassis,
  drive,
  crew: [{ unit }],
  gear,
});

export const TRIALS: readonly TextFile[] = [
  trial('200 in close combat', field(40, 'town', 6), [
    army('insectoid', times(10, squad(10, 'drone', 'power-blade'))),
    army('human', times(10, squad(10, 'trooper', 'blade'))),
  ]),
  trial('400 pieces of terrain', field(80, 'town', 400), ['great-hive', 'frontier-army'], { turns: 20 }),
  trial('40 psychics', field(48, 'town', 12), [
    army('insectoid', times(10, squad(1, 'elder'), squad(1, 'acolyte'))),
    army('human', times(20, squad(1, 'psykik'))),
  ]),
  trial('36 vehicles', field(72, 'town', 24), [
    army(
      'insectoid',
      [],
      times(
        6,
        vehicle('light', 'small-legs', 'drone', 'pulse-cannon'),
        vehicle('light', 'small-legs', 'drone', 'power-pincers'),
        vehicle('light-flyer', undefined, 'drone', 'razor-wings', 'bomb'),
      ),
    ),
    army(
      'human',
      times(4, squad(5, 'trooper', 'blaster')),
      times(
        9,
        vehicle('light', 'small-wheels', 'trooper', 'laser-cannon'),
        vehicle('light-flyer', undefined, 'trooper', 'smart-bomb'),
      ),
    ),
  ]),
  trial('60 ManDroids', field(60, 'town', 16), [
    army('insectoid', [
      ...times(6, squad(5, 'mandroid')),
      { models: [{ unit: 'mandroid', count: 30, hidden: true }] },
    ]),
    army('human', times(16, squad(5, 'trooper', 'blaster'))),
  ]),
  trial('200 turns', field(48, 'town', 12), ['brood-vanguard', 'frontier-garrison'], {
    turns: 200,
    catalogue: { units: { drone: { hp: 300 }, trooper: { hp: 300 } } },
  }),
  scaled(25),
];
