// Where the pictures are. Whatever is drawn on a model shares one frame: facing up, centred on a base of radius 50.

import type { TableEvent } from '../table/events';
import type { Scene, Token } from '../table/scene';
import WILD_FILES from './wild';

const FILES = import.meta.glob<string>('../../assets/*/*.svg', {
  eager: true,
  query: '?url',
  import: 'default',
});

/** The address of each picture, by a name such as `models/drone`. */
export const PICTURE_URLS: ReadonlyMap<string, string> = new Map(
  Object.entries({ ...FILES, ...WILD_FILES }).map(([path, url]) => [
    path.replace(/^.*assets\/|\.svg$/g, ''),
    url,
  ]),
);

const [PAWN, PLAIN] = ['models/pawn', 'badges/plain'];

const firstOf = (names: readonly string[], fallback: string): string =>
  names.find((name) => PICTURE_URLS.has(name)) ?? fallback;

/** Each faction builds a chassis in its own way. Any other faction borrows the human build. */
export const modelPicture = (art: string, faction = 'human'): string =>
  firstOf(
    [`models/${art}`, `vehicles/${art}.${faction}`, `vehicles/${art}.human`, `wild/models/${art}`],
    PAWN,
  );

export const isChassis = (art: string): boolean => modelPicture(art).startsWith('vehicles/');

export const isWild = (picture: string): boolean => picture.startsWith('wild/');

export const isAnimal = (art: string): boolean => isWild(modelPicture(art));

/** An animal may wear its own version of a badge: it flies like a bird, and not like an aeroplane. */
export function badgePicture(badge: string, art = ''): string {
  const [usual, wild] = [`badges/${badge}`, `wild/badges/${badge}`];
  return firstOf(isAnimal(art) ? [wild, usual] : [usual, wild], PLAIN);
}

export const powerPicture = (look: string): string =>
  firstOf([`powers/${look}`, `wild/powers/${look}`], PLAIN);

/** A picture of the same size that is always at hand. */
export const standInFor = (wild: string): string => (wild.startsWith('wild/models/') ? PAWN : PLAIN);

/** A square picture of a model from above, with dark outlines on a clear ground. */
export const portraitUrl = (art: string, faction?: string): string =>
  PICTURE_URLS.get(modelPicture(art, faction))!;

/** Those that it takes to show a battle. */
export function wildPicturesIn(scene: Scene, events: readonly TableEvent[]): string[] {
  const arts = new Map<number, string>();
  const note = ({ id, art, badges }: Token): string[] => {
    arts.set(id, art);
    return [modelPicture(art), ...badges.map((badge) => badgePicture(badge, art))];
  };
  const shownBy = (event: TableEvent): string[] => {
    if (event.type === 'place') return event.tokens.flatMap(note);
    if (event.type === 'effect') return [badgePicture(event.what), ...event.tokens.flatMap(note)];
    if (event.type === 'badge') return event.tokens.map((id) => badgePicture(event.badge, arts.get(id)));
    return event.type === 'power' ? [powerPicture(event.look)] : [];
  };
  return [...new Set([...scene.tokens.flatMap(note), ...events.flatMap(shownBy)])].filter(isWild);
}
