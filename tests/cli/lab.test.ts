import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folder, json, run, save } from './hivefront';

const list = (name: string, count: number) =>
  JSON.stringify({
    name,
    faction: 'human',
    squads: [{ models: [{ unit: 'trooper', count, gear: ['blaster'] }] }],
  });

save('five.json', list('=Five, "quoted"', 5));
save('four.json', list('Four', 4));
save('two.json', list('Two', 2));

test('compare gives the same figures on any number of workers, and they add up', () => {
  const [one, three] = [1, 3].map((workers) =>
    json(`compare five.json four.json --battles 80 --seed 3 --workers ${workers}`),
  );
  expect(three.matchups).toEqual(one.matchups);
  const [{ army, opponent, battles, wins, losses, draws, errors, score, interval }] = one.matchups;
  expect([army, opponent, battles, wins + losses + draws, errors]).toEqual([
    '=Five, "quoted"',
    'Four',
    80,
    80,
    0,
  ]);
  expect(score).toBe((wins + draws / 2) / 80);
  expect(interval[0]).toBeLessThan(score);
  expect(interval[1]).toBeGreaterThan(score);
});

test('a name stays text in CSV, unequal points are pointed out, and the saved battles verify', () => {
  const { stdout, stderr } = run(
    'compare five.json --against four.json --battles 40 --seed 3 --csv --save kept',
  );
  expect(stdout).toMatch(
    /^army,opponent,battles,wins,losses,draws,errors,score,low,high\n"'=Five, ""quoted""",Four,40,/,
  );
  expect(stderr).toContain('The points are unequal');
  expect(readdirSync(join(folder, 'kept'))).toContain('1-typical-win.json');
  expect(run('replay kept/1-typical-win.json --verify').status).toBe(0);
});

test.each([
  ['compare five.json two.json', 1, /Two: .*at least 3/],
  ['compare five.json', 2, /Name two armies/],
  ['compare five.json four.json --battles 10 --margin 2', 2, /cannot be used with/],
  ['whatif five.json troper.hp=3', 2, /Did you mean "trooper.hp"/],
  ['whatif five.json trooper.hp=0', 2, /at least 1/],
  ['price biogiant --in five.json', 2, /None of these lists has a use for BioGiant/],
  ['optimize --faction human --must biogiant', 2, /not open to the human faction/],
  ['odds five.json:2 four.json', 2, /has 1 squad or vehicle/],
])('%s is refused with its cause', (call, status, cause) => {
  const result = run(call);
  expect([result.status, result.stdout]).toEqual([status, '']);
  expect(result.stderr).toMatch(cause);
  expect(result.stderr).not.toMatch(/^\s+at /m);
});

test('whatif, price and odds answer in JSON', () => {
  const { points } = json('whatif five.json trooper.hp=4..6 --against four.json --battles 10 --seed 1');
  expect(points.map(({ value }: { value: string }) => value)).toEqual(['4', '5', '6']);
  expect(json('price trooper --in five.json --against five.json --battles 600 --seed 1')).toMatchObject({
    ware: { id: 'trooper' },
    battles: 600,
    errors: 0,
  });
  // Each of four blasters misses on 4 faces of 10.
  expect(json('odds four.json five.json --range 3').damage[0]).toBeCloseTo(0.4 ** 4);
});

test('optimize saves a legal list that has what it must', () => {
  const { lists } = json(
    'optimize --points 60 --must mandroid --against five.json --battles 100 --seed 1 --out best.yaml',
  );
  expect(lists[0].roster.join()).toContain('ManDroid');
  expect(json('army best.yaml')).toMatchObject({ legal: true, points: lists[0].points });
});

test('compare plays on four tables, from first-contact on, unless one is named', () => {
  const ask = (more: string) => json(`compare five.json four.json --battles 2 --seed 3 --workers 1${more}`);
  const [usual, named] = [ask(''), ask(' --scenario first-contact')];
  expect(usual.basis.tables).toEqual(['First Contact', 'Duel of Minds', 'The Foundry', 'Total War']);
  expect(named.basis.tables).toEqual(['First Contact']);
  expect(usual.matchups).toEqual(named.matchups);
});
