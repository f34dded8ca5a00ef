import { expect, test } from 'vitest';
import { bodyAt } from '../../src/core/geometry';
import { Ground } from '../../src/table/ground';
import { sightOf } from '../../src/table/sight';
import { pieceId } from '../../src/table/terrain';

const wall = (height) => ({
  id: pieceId(0),
  kind: 'wall',
  name: 'Wall',
  owner: null,
  x: 0,
  y: 900,
  width: 1000,
  depth: 40,
  height,
});
const far = bodyAt(500, 100, 50, 0, 150);
const near = bodyAt(500, 1000, 50, 0, 150);

test('sight is traced afresh once the ground or a body differs in any way', () => {
  const ground = new Ground(1000, 2000, [wall(300)]);
  expect(sightOf(ground, far, near)).toBe('unseen');
  expect(sightOf(ground.collapsed(pieceId(0)), far, near)).toBe('clear');
  expect(sightOf(ground, far, near)).toBe('unseen');
  expect(sightOf(ground, far, { ...near, z: 1000 })).toBe('clear');
  expect(sightOf(ground, far, near)).toBe('unseen');
  expect(sightOf(ground, far, { ...near, height: 2000 })).toBe('clear');
});

test('cover one way is not taken for cover the other', () => {
  const ground = new Ground(1000, 2000, [wall(100)]);
  const sights = [0, 1].flatMap(() => [sightOf(ground, far, near), sightOf(ground, near, far)]);
  expect(sights).toEqual(['cover', 'clear', 'cover', 'clear']);
});
