// Where the pictures are. Models and gear share one frame: facing up, centred on a base of radius 50.

const FILES = import.meta.glob<string>('../../assets/{models,gear,badges,table}/*.svg', {
  eager: true,
  query: '?url',
  import: 'default',
});

/** The address of each picture, by a name such as `models/drone`. */
export const PICTURE_URLS: ReadonlyMap<string, string> = new Map(
  Object.entries(FILES).map(([path, url]) => [path.replace(/^.*assets\/|\.svg$/g, ''), url]),
);

const orElse = (name: string, fallback: string): string => (PICTURE_URLS.has(name) ? name : fallback);

/** A faction may have a build of its own. With no faction given, any build will do. */
export function modelPicture(art: string, faction?: string): string {
  const names = [`models/${art}.${faction}`, `models/${art}`];
  return (
    names.find((name) => PICTURE_URLS.has(name)) ??
    [...PICTURE_URLS.keys()].find((name) => name.startsWith(`models/${art}.`)) ??
    'models/pawn'
  );
}

export const badgePicture = (badge: string): string => orElse(`badges/${badge}`, 'badges/plain');

/** A square picture of a model from above, with dark outlines on a clear ground. */
export const portraitUrl = (art: string, faction?: string): string =>
  PICTURE_URLS.get(modelPicture(art, faction))!;
