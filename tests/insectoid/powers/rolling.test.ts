import { describe, expect, it } from 'vitest';
import { acolyte, die, skirmish, trooper, type ModelEntry, type ScriptedRoll } from '../../support';

const powersOf = (model: ModelEntry, opening: ScriptedRoll[]) =>
  skirmish({ bugs: [model], men: [trooper(40, 40)], opening: [...opening, 10, 1] }).state.models[0]!.powers;

const mystoid = (unit: string, ...gear: string[]): ModelEntry => ({ unit, gear, at: [10, 10] });

const rolls = (sides: number, ...faces: number[]) => faces.map((face) => die(sides, face));

/** What each face of the die gives. */
const tableFor = (unit: string, sides: number) =>
  Array.from(
    { length: sides },
    (_, index) => powersOf(mystoid(unit), rolls(sides, index + 1, ((index + 1) % sides) + 1))[0],
  ).sort();

describe('rolling for powers', () => {
  it('gives an Acolyte two rolls and an Elder four', () => {
    expect(powersOf(mystoid('acolyte'), rolls(17, 1, 2))).toHaveLength(2);
    expect(powersOf(mystoid('elder'), rolls(17, 1, 2, 3, 4))).toHaveLength(4);
  });

  it('rolls a repeat again', () => {
    expect(powersOf(mystoid('acolyte'), rolls(17, 5, 5, 5, 6))).toHaveLength(2);
  });

  it('gives one more roll for a Psy Focus', () => {
    expect(powersOf(mystoid('acolyte', 'psy-focus'), rolls(17, 1, 2, 3))).toHaveLength(3);
  });

  it('gives each of the Mystoids’ seventeen one face', () => {
    expect(tableFor('acolyte', 17)).toEqual([
      'biomechanical-wave',
      'black-flagg',
      'ddt-short-term-memory-loss',
      'eraser',
      'hardened-carapace',
      'hive-intrusion',
      'hive-mind-protection',
      'kinetic-push',
      'mind-control',
      'mystik-extinguish',
      'mystik-shroud',
      'negate',
      'playful-slap',
      'psykik-armageddon',
      'steel-muscle',
      'summon-astral-swarm',
      'warp',
    ]);
  });

  it('gives each of the Humans’ ten one face', () => {
    expect(tableFor('psykik', 10)).toEqual([
      'kinetic-push',
      'mind-control',
      'mystik-shroud',
      'nullify',
      'playful-slap',
      'psykik-armageddon',
      'steel-muscle',
      'steel-skin',
      'summon-astralshark',
      'warp',
    ]);
  });

  it('is not done for a psychic whose powers are written down', () => {
    expect(powersOf(acolyte(10, 10, 'warp'), [])).toEqual(['warp']);
  });
});
