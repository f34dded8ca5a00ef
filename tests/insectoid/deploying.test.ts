import { describe, expect, it } from 'vitest';
import { biogiant, building, deploy, drone, hold, pass, rock, setupOf, skirmish, trooper } from '../support';

const DRONE = { unit: 'drone' };
const TROOPER = { unit: 'trooper' };

const lone = (more = {}) => skirmish({ bugs: [DRONE], men: [TROOPER], ...more });

describe('deploying', () => {
  it('starts with a roll-off that Leadership does not help, and alternates units', () => {
    const game = skirmish({ bugs: [{ unit: 'monarch' }, DRONE, DRONE], men: [TROOPER], opening: [4, 5] });
    expect(game.log()).toEqual(['Deploy', 'The Patrol deploys first, 5 to 4.']);
    expect(game.play(deploy({ Trooper: [10, 45] })).asked).toBe('bugs deploy');
    expect(game.told).toEqual(['Trooper deploys.']);
    expect(game.play(deploy({ 'Drone 2': [10, 3] })).asked).toBe('bugs deploy');
    expect(game.play(deploy({ Monarch: [20, 3] })).play(deploy({ 'Drone 1': [30, 3] })).asked).toBe(
      'bugs move',
    );
  });

  it('hands over to the other side after each unit', () => {
    expect(lone({ bugs: [DRONE, DRONE] }).play(deploy({ 'Drone 1': [10, 3] })).asked).toBe('men deploy');
  });

  it('keeps the whole base inside a zone 6" deep on its own edge', () => {
    const game = lone();
    expect(game.refusal(deploy({ Drone: [10, 5.51] }))).toBe(
      'Drone must stand wholly inside its deployment zone.',
    );
    expect(game.refusal(deploy({ Drone: [0.49, 3] }))).toMatch(/wholly inside/);
    game.play(deploy({ Drone: [0.5, 5.5] }));
    expect(game.refusal(deploy({ Trooper: [10, 42.49] }))).toMatch(/wholly inside/);
    expect(game.refusal(deploy({ Trooper: [47.5, 42.5] }))).toBeNull();
  });

  it('allows a roof, but not its edge or a rock', () => {
    const game = lone({ terrain: [building(10, 1, 4, 4), rock(20, 1, 4, 4)] });
    expect(game.refusal(deploy({ Drone: [10.49, 3] }))).toMatch(/whole base on the table or on one roof/);
    expect(game.refusal(deploy({ Drone: [22, 3] }))).toMatch(/whole base on the table or on one roof/);
    expect(game.play(deploy({ Drone: [10.5, 3] })).where('Drone')).toEqual([10.5, 3, 3]);
  });

  it('sets a whole squad down in one chain, overlapping nobody', () => {
    const game = lone({ bugs: [[DRONE, DRONE], drone(20, 3)] });
    const second = (x: number) => game.refusal(deploy({ 'Drone 1': [17, 3], 'Drone 2': [x, 3] }));
    expect([14, 16, 19].map(second)).toEqual([null, null, null]);
    expect(second(13.99)).toBe('Drone squad must stay together, in a chain with gaps of 2" or less.');
    expect(second(16.01)).toBe('Drone 2 would overlap another model.');
    expect(second(19.01)).toBe('Drone 2 would overlap another model.');
    expect(game.refusal(deploy({ 'Drone 1': [17, 3] }))).toBe('Each model of Drone squad needs one place.');
  });

  it('is refused for a great squad that does not fit its zone, and allowed for one that just does', () => {
    const horde = (count: number) => () =>
      setupOf({ bugs: [{ unit: 'drone', count }], men: [trooper(40, 40)] });
    expect(horde(48 * 6)).not.toThrow();
    for (const count of [48 * 6 + 1, 500]) expect(horde(count)).toThrow(/does not fit its deployment zone/);
  });

  it('cannot be declined while there is room', () => {
    expect(lone().refusal(pass)).toBe('That cannot be done now: it is time to deploy.');
    expect(lone().refusal(hold('Drone'))).toBe('There is room for Drone, so it must deploy.');
  });

  it('loses a unit for which no room is left', () => {
    const game = skirmish({ bugs: [DRONE, DRONE], men: [trooper(1, 1.5)], table: { width: 2, depth: 2 } });
    game.play(deploy({ 'Drone 1': [1, 0.5] })).play(hold('Drone 2'));
    expect(game.told).toEqual(['Drone 2 finds no room to deploy, and is lost.']);
    expect(game.asked).toBe('bugs move');
  });

  it('stands a BioGiant twice as tall as a man', () => {
    const game = skirmish({ bugs: [biogiant(10, 10)], men: [trooper(10, 40)] });
    expect(game.token('BioGiant').height).toBe(2 * game.token('Trooper').height);
  });
});
