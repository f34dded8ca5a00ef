import type { BadgeWords } from '../../../engine/game';

const badge = (label: string, detail: string): BadgeWords => ({ label, detail });

export const BADGES: Readonly<Record<string, BadgeWords>> = {
  afloat: badge('Afloat', 'It is on the water, or carried over it.'),
  afraid: badge('Afraid', 'Paranoia keeps it from attacking. It rolls again each turn.'),
  armed: badge('Armed', 'It holds a weapon.'),
  buoyant: badge('Water Walk', 'A spell lets it go over water.'),
  camouflaged: badge('Camouflaged', 'It cannot be attacked until it moves or acts.'),
  carrying: badge('Carrying', 'Its riders go wherever it goes.'),
  clinging: badge('Clinging', 'Only magic, or a bug that flies, jumps or clings, can get at it.'),
  fleeing: badge('Fleeing', 'It is gone at the start of its next turn.'),
  flying: badge('Hovering', 'It is over water, and must fly on.'),
  hornless: badge('Horn broken', 'It cannot use Horn until that grows back.'),
  melded: badge('Melded', 'It is inside a plant or the earth, and safe until it moves or acts.'),
  poisoned: badge(
    'Poisoned',
    'Venom takes Life each turn, but never the last, until Detox or a night’s rest.',
  ),
  riding: badge('Riding', 'It moves only with its mount, and acts as usual.'),
  scurrying: badge('Scurrying', 'Only a critical hits it, until its next turn.'),
  shielded: badge('Exoskeleton', 'A spell adds to its Armor.'),
  sticky: badge('Sticky Feet', 'A spell lets it cling.'),
  winged: badge('Flight 5', 'A spell lets it fly.'),
};
