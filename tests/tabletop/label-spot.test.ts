import { describe, expect, it } from 'vitest';
import { clearOfZones } from '../../src/tabletop/label-spot';
import { scene } from './scenes';

describe('the label of a landmark', () => {
  it('stays where it is on open ground', () => {
    expect(clearOfZones({ x: 900, y: 1800 }, scene())).toEqual({ x: 900, y: 1800 });
  });

  it('leaves a deployment zone by the shortest way', () => {
    const { x, y } = clearOfZones({ x: 900, y: 300 }, scene());
    expect(x).toBe(900);
    expect(y).toBeGreaterThan(800);
    expect(y).toBeLessThan(1100);
  });
});
