// What a bug can be and know. The figures for all of it are in `general.ts`.

export const STATS = { brains: 'Brains', braun: 'Braun', armor: 'Armor', reflex: 'Reflex', manna: 'Manna' };

export type Stat = keyof typeof STATS;

const trait = (name: string, about: string) => ({ name, about });

const skill = (name: string, stat: Stat, about: string) => ({ name, stat, about });

export const DISPOSITIONS = {
  loyalty: trait('Loyalty', 'Will hardly ever take the part of other bugs against its own species.'),
  paranoia: trait('Paranoia', 'Must master its fear before it joins a fight.'),
  'social-stigma': trait('Social Stigma', 'Is never trusted, however honest it is.'),
  'short-fused': trait('Short-fused', 'May lash out at whoever provokes it, friend or enemy.'),
};

export const SKILLS = {
  camouflage: skill('Camouflage', 'brains', 'Cannot be attacked until it next moves or acts.'),
  dig: skill('Dig', 'brains', 'Makes tunnels and chambers just as it planned them.'),
  fangs: skill('Fangs', 'reflex', 'A bite that leaves venom in the wound.'),
  hands: skill('Hands', 'braun', 'Seizes and crushes with its forelegs.'),
  horn: skill('Horn', 'reflex', 'Gores with its horn, while that is whole.'),
  intimidate: skill('Intimidate', 'brains', 'Faces an enemy down, which may put it to flight.'),
  kick: skill('Kick', 'reflex', 'Strikes with its hind legs.'),
  'magic-use': skill('Magic Use', 'manna', 'Lets it learn spells in place of skills.'),
  melee: skill('Melee', 'reflex', 'Lets it fight with a weapon.'),
  mount: skill('Mount', 'reflex', 'Carries its friends wherever it goes.'),
  pincers: skill('Pincers', 'braun', 'Seizes and cuts with its jaws.'),
  ram: skill('Ram', 'reflex', 'Throws its whole weight at an enemy.'),
  'reflexive-intuition': skill('Reflexive Intuition', 'reflex', 'May act before anyone else in a round.'),
  'scrounge-food': skill('Scrounge Food', 'brains', 'Finds something to eat, in any season but winter.'),
  scurry: skill('Scurry', 'reflex', 'Spends its whole turn dodging, so that only a critical hits it.'),
  silk: skill('Silk', 'reflex', 'Spins a line, which is a weapon to a bug with Melee.'),
  'sticky-feet': skill('Sticky Feet', 'reflex', 'Clings to a rock, log or stump, above those on the ground.'),
  'stinger-use': skill('Stinger Use', 'reflex', 'A sting that leaves venom in the wound.'),
  'strength-feat': skill('Strength Feat', 'braun', 'Shifts a huge load, or hurls a lesser one.'),
  'subdue-anger': skill('Subdue Anger', 'brains', 'May hold back when its own temper goes.'),
  swim: skill('Swim', 'reflex', 'Crosses water.'),
  'tail-use': skill('Tail Use', 'reflex', 'Bashes with its tail, or stings with venom.'),
  'water-walk': skill('Water Walk', 'reflex', 'Goes over water as over land.'),
};

export const SPELLS = {
  'create-weapon': trait('Create Weapon', 'Turns a twig into a lance, to keep.'),
  detox: trait('Detox', 'Draws out venom.'),
  'earth-meld': trait('Earth Meld', 'Sinks a bug into bare earth, safe until it moves or acts.'),
  'flight-5': trait('Flight 5', 'Lets a bug fly for the rest of the fight.'),
  heal: trait('Heal', 'Gives back a little Life, once a day for each patient.'),
  'magic-strike': trait('Magic Strike', 'A small hurt to any enemy in sight, which no Armor stops.'),
  'magical-exoskeleton': trait('Magical Exoskeleton', 'Adds to a bug’s Armor for the rest of the fight.'),
  'plant-growth': trait('Plant Growth', 'Makes a plant larger or smaller.'),
  'plant-meld': trait('Plant Meld', 'Sinks a bug into a plant, safe until it moves or acts.'),
  'sticky-feet': trait('Sticky Feet', 'Lends a bug the skill of that name for the rest of the fight.'),
  'subdue-anger': trait('Subdue Anger', 'Works by itself, to stop a temper that goes close by.'),
  'water-walk': trait('Water Walk', 'Lets a bug go over water for five minutes.'),
};

export const WEAPONS = { needle: 'Cactus Needle', lance: 'Twig Lance', silk: 'Silk Line' };

export type Disposition = keyof typeof DISPOSITIONS;
export type Skill = keyof typeof SKILLS;
export type Spell = keyof typeof SPELLS;
export type Weapon = keyof typeof WEAPONS;
