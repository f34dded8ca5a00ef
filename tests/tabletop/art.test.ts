import { describe, expect, it } from 'vitest';
import { POWERS } from '../../src/rulesets/insectoid/catalogue/powers';
import { UNITS } from '../../src/rulesets/insectoid/catalogue/units';
import { CHASSIS, DRIVES, VEHICLE_GEAR } from '../../src/rulesets/insectoid/catalogue/vehicles';
import { EFFECT_KINDS } from '../../src/rulesets/insectoid/state/effect';
import { BADGES } from '../../src/rulesets/insectoid/state/scene';
import { badgePicture, modelPicture, portraitUrl, powerPicture } from '../../src/tabletop/art';
import { outfitOf } from '../../src/tabletop/outfit';
import { token } from './scenes';

describe('portraits', () => {
  it('differ for every unit in the catalogue, and from the pawn', () => {
    const arts = ['pawn', ...UNITS.map(({ kind }) => kind)];
    expect(new Set(arts.map((art) => portraitUrl(art))).size).toBe(arts.length);
  });

  it('differ for every chassis in each faction’s build', () => {
    const builds = CHASSIS.flatMap(({ kind }) => [
      portraitUrl(kind, 'insectoid'),
      portraitUrl(kind, 'human'),
    ]);
    expect(new Set([portraitUrl('pawn'), ...builds]).size).toBe(builds.length + 1);
  });

  it('fall back to the pawn', () => {
    expect(portraitUrl('space-badger')).toBe(portraitUrl('pawn'));
  });
});

describe('pictures', () => {
  it('exist for every power and every badge', () => {
    const badges = [...EFFECT_KINDS, ...Object.keys(BADGES)].map(badgePicture);
    expect([...badges, ...POWERS.map(({ kind }) => powerPicture(kind))]).not.toContain('badges/plain');
  });

  it('show all that a vehicle carries, bar upgrades to its weapons', () => {
    const upgrades = ['lazer-capacitor', 'weapon-link', 'targeting-device'];
    const carries = [...DRIVES, ...VEHICLE_GEAR].map(({ kind }) => kind);
    const parts = outfitOf(token(1, 0, 0, { art: 'heavy', carries }), modelPicture('heavy'));
    const unseen = carries.filter((gear) => !parts.some(({ picture }) => picture === `fittings/${gear}`));
    expect(unseen).toEqual(upgrades);
  });
});
