import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { SPECIES } from '../../src/rulesets/buggz/catalogue/species';
import { SPELLS } from '../../src/rulesets/buggz/catalogue/traits';
import { buggz } from '../../src/rulesets/buggz/game';
import { CREATURES } from '../../src/rulesets/bunnies/catalogue/creatures';
import { bunnies } from '../../src/rulesets/bunnies/game';
import { hibrid } from '../../src/rulesets/hibrid/game';
import type { TableEvent } from '../../src/table/events';
import {
  badgePicture,
  isWild,
  modelPicture,
  isAnimal,
  PICTURE_URLS,
  powerPicture,
  standInFor,
  wildPicturesIn,
} from '../../src/tabletop/art';
import { patchColourOf, pieceColourOf, TERRAIN_COLOURS } from '../../src/tabletop/palette';
import { piece, scene, token } from './scenes';

const sizeOf = (name: string) =>
  /width="\d+" height="\d+"/.exec(readFileSync(`assets/${name}.svg`, 'utf8'))![0];

describe('a wild picture', () => {
  it('exists for every bug and beast', () => {
    const bugs = Object.keys(SPECIES).map((kind) => kind.replace('-queen', ''));
    const beasts = Object.keys(CREATURES).map((kind) => kind.replace('hunter', 'human'));
    const arts = [...bugs, ...beasts, 'rabbit', 'swarm'];
    expect(arts.filter((art) => !isAnimal(art))).toEqual([]);
  });

  it('exists for every badge and spell of theirs', () => {
    const badges = [buggz, hibrid, bunnies].flatMap((game) => Object.keys(game.badges));
    expect(badges.filter((badge) => badgePicture(badge) === 'badges/plain')).toEqual([]);
    expect(Object.keys(SPELLS).filter((spell) => !isWild(powerPicture(spell)))).toEqual([]);
  });

  it('is the size of its stand-in, since its texture is made before it comes', () => {
    const wild = [...PICTURE_URLS.keys()].filter(isWild);
    expect(wild).toContain('wild/models/fox');
    expect(wild.filter((name) => sizeOf(name) !== sizeOf(standInFor(name)))).toEqual([]);
  });

  it('takes the place of a usual badge only on an animal', () => {
    expect(badgePicture('flying', 'wasp')).toBe('wild/badges/flying');
    expect(badgePicture('flying', 'light-flyer')).toBe('badges/flying');
    expect(badgePicture('held', 'wasp')).toBe('badges/held');
  });
});

describe('the wild pictures in a battle', () => {
  const events = (art: string): TableEvent[] => [
    { type: 'place', how: 'deploy', who: '', tokens: [token(2, 0, 0, { art })] },
    { type: 'badge', tokens: [2], badge: 'flying', on: true },
  ];

  it('are those of its tokens, badges and powers, each once', () => {
    const heal = {
      type: 'power',
      token: 1,
      name: '',
      look: 'heal',
      stage: 'cast',
      target: 2,
      at: null,
    } as const;
    const ants = [0, 1].map((id) => token(id, 0, 0, { art: 'ant', badges: ['armed', 'down'] }));
    expect(wildPicturesIn(scene(ants), [...events('bee'), heal])).toEqual([
      'wild/models/ant',
      'wild/badges/armed',
      'wild/models/bee',
      'wild/badges/flying',
      'wild/powers/heal',
    ]);
  });

  it('are none without an animal', () => {
    expect(wildPicturesIn(scene([token(1, 0, 0)]), events('light-flyer'))).toEqual([]);
  });
});

it('a look that the board does not know is drawn as if there were none', () => {
  const shape = { kind: 'rect', x: 0, y: 0, width: 1, depth: 1 } as const;
  expect(patchColourOf({ label: '', look: 'water', shape })).toBeDefined();
  expect(patchColourOf({ label: '', look: 'constructor', shape })).toBeUndefined();
  expect(pieceColourOf({ ...piece('wall', 0, 0, 1, 1), look: 'constructor' })).toBe(TERRAIN_COLOURS.wall);
  expect(modelPicture('constructor')).toBe('models/pawn');
});
