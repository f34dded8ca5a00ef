import { describe, expect, it } from 'vitest';
import {
  biogiant,
  buggy,
  die,
  drone,
  juicer,
  mechanik,
  medik,
  MEN,
  mend,
  shoot,
  skirmish,
  squaddroid,
  strike,
  techoid,
  thrall,
  tripod,
  trooper,
  warrior,
  watched,
  type Force,
  type Plan,
} from '../support';

/** The sentry's shot takes 3 from the patient, less its armour; then it is close combat. */
const wounded = (patient: string, bugs: Force, more: Partial<Plan> = {}) =>
  watched({ bugs, men: [], ...more })
    .until('fire', MEN)
    .play(shoot('Sentry', patient), 10);

const syringed = juicer(11, 10, 'juice-syringe');

describe('healing', () => {
  const healed = (face: number, ...bugs: Force) =>
    wounded('Warrior', [warrior(10, 10), ...bugs])
      .play(mend('Juicer', 'Warrior'), face)
      .hp('Warrior');

  it('restores 2 HP on 6+', () => {
    expect([healed(5, juicer(11, 10)), healed(6, juicer(11, 10))]).toEqual([3, 5]);
  });

  it('is helped by 1 with a syringe, and by 1 more within 2" of a repair bay', () => {
    expect([healed(4, syringed), healed(5, syringed)]).toEqual([3, 5]);
    const bay = buggy(14.5, 10, 'repair-bay');
    expect([healed(3, syringed, bay), healed(4, syringed, bay)]).toEqual([3, 5]);
    expect(healed(4, syringed, buggy(14.51, 10, 'repair-bay'))).toBe(3);
  });

  it('is the same for a medik, with his medikit', () => {
    const game = skirmish({
      bugs: [drone(10, 20, 'blaster')],
      men: [trooper(10, 10), medik(11, 10, 'medikit')],
    });
    game.until('fire').play(shoot('Drone', 'Trooper'), 5);
    expect(game.play(mend('Medik', 'Trooper'), 5).hp('Trooper')).toBe(4);
  });

  it('stops at full strength', () => {
    const game = wounded('Warrior', [warrior(10, 10), juicer(11, 10), juicer(9, 10)]);
    expect(game.play(mend('Juicer 1', 'Warrior'), 6).play(mend('Juicer 2', 'Warrior'), 6).hp('Warrior')).toBe(
      6,
    );
  });

  it.each<[string, Force[number]]>([
    ['SquadDroid', squaddroid(10, 10)],
    ['BioGiant', biogiant(9.5, 10)],
    ['Buggy', buggy(9.5, 10)],
    ['Trooper', trooper(10, 10)],
    ['Alien Thrall', thrall(10, 10, 'body-armor')],
    ['Warrior', warrior(9.74, 10)],
  ])('is not offered for a %s that is of another kind or out of contact', (name, patient) => {
    expect(wounded(name, [patient, juicer(11, 10)]).scene.turn).toBe(2);
  });

  it('does not raise the dead', () => {
    expect(
      wounded('Drone', [drone(10, 10), juicer(11, 10)], { catalogue: { units: { drone: { hp: 3 } } } }).scene
        .turn,
    ).toBe(2);
  });

  it('takes the place of the turn’s attack, shot or blow', () => {
    const ready = () =>
      wounded('Warrior', [[warrior(10, 10, 'blade'), juicer(11, 10, 'laser-pistol')]], {
        men: [trooper(10.5, 11)],
        first: MEN,
      });
    const shot = ready().play(shoot('Juicer', 'Trooper'), 1);
    expect(shot.refusal(mend('Juicer', 'Warrior'))).toMatch(/shot this turn/);
    const struck = ready().until('strike').play(strike('Juicer', 'Trooper'), 1);
    expect(struck.refusal(mend('Juicer', 'Warrior'))).toMatch(/no attack left/);
    const tended = ready().until('strike').play(mend('Juicer', 'Warrior'), 1);
    expect(tended.refusal(strike('Juicer', 'Trooper'))).toMatch(/no attack left/);
  });
});

describe.each([
  ['Techoid', techoid(11, 10)],
  ['Mechanik', mechanik(11, 10)],
])('repair by a %s', (name, repairer) => {
  it('restores 2 HP to a droid on 6+, with no help from a bay', () => {
    const repaired = (face: number) =>
      wounded('SquadDroid', [squaddroid(10, 10), repairer, buggy(13, 10, 'repair-bay')])
        .play(mend(name, 'SquadDroid'), face)
        .hp('SquadDroid');
    expect([repaired(5), repaired(6)]).toEqual([4, 6]);
  });

  it('restores 1d6 SP to a vehicle or an emplacement, up to full strength', () => {
    expect(
      wounded('Buggy', [buggy(9.5, 10), repairer])
        .play(mend(name, 'Buggy'), 6, die(6, 1))
        .hp('Buggy'),
    ).toBe(18);
    expect(
      wounded('Tripod', [tripod(9.75, 10), repairer])
        .play(mend(name, 'Tripod'), 6, die(6, 6))
        .hp('Tripod'),
    ).toBe(8);
  });

  it('is not offered for the living', () => {
    expect(wounded('Warrior', [warrior(10, 10), repairer]).scene.turn).toBe(2);
  });
});
