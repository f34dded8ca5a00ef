import { expect, test } from 'vitest';
import { ownersOf, strengthOf } from '../../src/app/stage/strength';
import { BADGES as BUNNIES } from '../../src/rulesets/bunnies/prompts/badges';
import { BADGES as HIBRID } from '../../src/rulesets/hibrid/prompts/badges';
import type { Token } from '../../src/table/scene';

const token = (id: number, side: number, ...badges: readonly string[]) =>
  ({ id, side, badges, gauges: [{ label: 'HP', value: 4, max: 4 }] }) as unknown as Token;

test('a captured model is a loss to its army, and neither it nor a summons swells the other', () => {
  const [caster, victim, guard, swarm] = [token(0, 0), token(1, 1), token(2, 1), token(3, 0)];
  const owners = ownersOf([
    { type: 'place', how: 'deploy', who: '', tokens: [caster, victim, guard] },
    { type: 'place', how: 'summon', who: '', tokens: [swarm] },
    { type: 'place', how: 'shove', who: '', tokens: [token(1, 0), swarm] },
  ]);
  const tokens = [caster, token(1, 0), guard, swarm];
  expect(strengthOf(tokens, owners, 0)).toEqual({ share: 1, words: '1 of 1 left, +1 summoned, +1 captured' });
  expect(strengthOf(tokens, owners, 1)).toEqual({ share: 0.5, words: '1 of 2 left' });
  expect(strengthOf([caster], owners, 1, [1, 2]).words).toBe('0 of 2 left, 2 got away');
});

test('the unconscious are not among those left, but a rabbit that is only knocked down is', () => {
  const tokens = [token(0, 0, 'down'), token(1, 0, 'down', 'unconscious')];
  const owners = ownersOf([{ type: 'place', how: 'deploy', who: '', tokens }]);
  expect(strengthOf(tokens, owners, 0, [], BUNNIES).words).toBe('1 of 2 left, 1 out of action');
  expect(strengthOf(tokens, owners, 0, [], HIBRID).words).toBe('0 of 2 left, 2 out of action');
});
