/** Each picture, and what else it will do for. The first that fits is used. */
const LIKENESSES: readonly (readonly [art: string, words: RegExp])[] = [
  ['praying-mantis', /manti[sd]/],
  ['stick-bug', /stick/],
  ['water-strider', /strider|skater|boatman|swimmer/],
  ['rhino-beetle', /rhino|stag|hercules/],
  ['junebug', /june|chafer|scarab|stink|shield/],
  ['beetle', /beetle|ladyb|weevil|firefly/],
  ['scorpion', /scorpion/],
  ['spider', /spider|arachnid|\btick|\bmite/],
  ['dragonfly', /dragonfly|damsel/],
  ['mayfly', /mayfly|lacewing/],
  ['wasp', /wasp|hornet|jacket/],
  ['bee', /bee\b/],
  ['termite', /termite/],
  ['ant', /\bant\b/],
  ['locust', /locust/],
  ['grasshopper', /hopper|cricket|katydid|flea/],
  ['cockroach', /roach|earwig/],
  ['mosquito', /mosquito/],
  ['gnat', /gnat|midge|aphid/],
  ['butterfly', /butterfly/],
  ['moth', /moth\b/],
  ['caterpillar', /caterpillar|larva|grub|maggot/],
  ['centipede', /centipede/],
  ['millipede', /millipede|louse/],
  ['worm', /worm|leech|slug/],
  ['fly', /fly\b/],
];

/** The picture nearest to a species, which may be anything that a player can imagine. */
export const artOf = (species: string): string =>
  LIKENESSES.find(([, words]) => words.test(species.toLowerCase()))?.[0] ?? 'beetle';
