import { expect, test } from 'vitest';
import { tell } from '../../src/analysis/telling';
import type { Game } from '../../src/engine/game';
import type { BattleRecord } from '../../src/engine/record';
import { hibrid } from '../../src/rulesets/hibrid/game';
import { bug, HIT, opposed, pond, TOUGH } from '../hibrid/pond';
import { die } from '../support/dice';

test('an attack made under orders after the deed is told as its own attacker’s', async () => {
  const fight = await pond([bug('Ann', 1, { bite: 1 })], [bug('Bob', 1.1, {}, TOUGH), bug('Cid', 1.2)]);
  fight.bugs[1].order = { word: 'attack', by: 0 };
  const scene = hibrid.rules.scene(fight.state);
  fight.turns(0, 1, 0).act('bite', 1, opposed(1, 20), HIT, die(10, 3));
  const record = { scene, opening: [], positions: [], steps: [{ events: fight.events }] };
  const span = { from: 0, to: 1 };
  const told = tell(hibrid as Game, record as unknown as BattleRecord, span, { who: 'Ann', group: 0 });
  expect(told).toMatch(
    /^Ann’s .* misses Bob.* Bob spends its turn obeying the order “attack”\. Bob’s .* hits Cid/,
  );
  expect(told).not.toContain('Ann hits');
});
