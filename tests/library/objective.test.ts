import { expect, test } from 'vitest';
import { readSetup, refusal, scenarioOf } from './samples';

const ZONE = 'zone: { x: 0, y: 40, width: 48, depth: 8 }';
const zone = { x: 0, y: 4000, width: 4800, depth: 800 };

const TERRAIN = `terrain:
  - { kind: rock, name: Crag, x: 1, y: 20, width: 2, depth: 2 }
  - { kind: building, name: Radio Mast, x: 5, y: 20, width: 2, depth: 2 }
  - { kind: building, x: 10, y: 20, width: 2, depth: 2 }
  - { kind: building, x: 15, y: 20, width: 2, depth: 2 }`;

const setupWith = (objective: string, terrain = TERRAIN) =>
  readSetup(scenarioOf(`objective: ${objective}\n${terrain}`));

test('a zone to hold', async () => {
  expect((await setupWith(`{ kind: Hold, ${ZONE} }`)).objective).toEqual({ kind: 'hold', zone });
});

test('a building to raze is found by its name, however spelled', async () => {
  const { objective, terrain } = await setupWith('{ kind: raze, side: 1, building: radio_mast }');
  expect(objective).toEqual({ kind: 'raze', side: 1, building: terrain[1]!.id });
});

test.each([
  ['0.5', 0.5],
  ['50%', 0.5],
  ['50 %', 0.5],
  ['50', 0.5],
  ['1', 1],
  ['1%', 0.01],
  ['100', 1],
])('a share of %s to break through is %d', async (written, share) => {
  const { objective } = await setupWith(`{ kind: breakthrough, side: 0, ${ZONE}, share: ${written} }`);
  expect(objective).toEqual({ kind: 'breakthrough', side: 0, zone, share });
});

test.each([
  ['hold', '`objective` is written as'],
  ['{ kind: rase }', 'Did you mean "raze"?'],
  ['{ kind: hold }', '`zone` is missing'],
  [`{ kind: hold, side: 0, ${ZONE} }`, 'Unknown key "side"'],
  ['{ kind: hold, zone: { x: 45, y: 0, width: 4, depth: 4 } }', 'runs off the 48" by 48" table'],
  ['{ kind: raze, building: Radio Mast }', '`side` is missing'],
  ['{ kind: raze, side: 2, building: Radio Mast }', '`side` must be at most 1'],
  ['{ kind: raze, side: 0 }', '`building` is missing'],
  ['{ kind: raze, side: 0, building: Radio Mist }', 'Did you mean "Radio Mast"?'],
  ['{ kind: raze, side: 0, building: Building }', '2 pieces of terrain are called "Building"'],
  ['{ kind: raze, side: 0, building: Crag }', 'cannot be damaged'],
  [`{ kind: breakthrough, side: 0, ${ZONE} }`, '`share` is missing'],
  ...['0', '101', '-0.5', 'half'].map((share) => [
    `{ kind: breakthrough, side: 0, ${ZONE}, share: ${share} }`,
    '0.5 or 50%',
  ]),
])('%s is refused', async (objective, cause) => {
  const message = await refusal(setupWith(objective));
  expect(message).toMatch(/^sample.yaml, line 1: /);
  expect(message).toContain(cause);
});

test('a bare table has nothing to raze', async () => {
  expect(await refusal(setupWith('{ kind: raze, side: 0, building: Outpost }', ''))).toContain(
    'nothing to raze',
  );
});
