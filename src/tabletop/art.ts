// Where the pictures are. Whatever is drawn on a model shares one frame: facing up, centred on a base of radius 50.

const FILES = import.meta.glob<string>('../../assets/*/*.svg', {
  eager: true,
  query: '?url',
  import: 'default',
});

/** The address of each picture, by a name such as `models/drone`. */
export const PICTURE_URLS: ReadonlyMap<string, string> = new Map(
  Object.entries(FILES).map(([path, url]) => [path.replace(/^.*assets\/|\.svg$/g, ''), url]),
);

const firstOf = (names: readonly string[], fallback: string): string =>
  names.find((name) => PICTURE_URLS.has(name)) ?? fallback;

/** Each faction builds a chassis in its own way. Any other faction borrows the human build. */
export const modelPicture = (art: string, faction = 'human'): string =>
  firstOf([`models/${art}`, `vehicles/${art}.${faction}`, `vehicles/${art}.human`], 'models/pawn');

export const isChassis = (art: string): boolean => modelPicture(art).startsWith('vehicles/');

export const badgePicture = (badge: string): string => firstOf([`badges/${badge}`], 'badges/plain');

export const powerPicture = (look: string): string => firstOf([`powers/${look}`], 'badges/plain');

/** A square picture of a model from above, with dark outlines on a clear ground. */
export const portraitUrl = (art: string, faction?: string): string =>
  PICTURE_URLS.get(modelPicture(art, faction))!;
