// The log, in the game's own words.

import { nameIn } from '../../../encounter/prompts/narrate';
import { lookUp } from '../../../encounter/records';
import type { BadgeEvent, GaugeEvent, NoteEvent, TableEvent, TestEvent } from '../../../table/events';
import { findInScene, type Scene } from '../../../table/scene';
import { SPELLS } from '../catalogue/traits';
import { rollIn } from '../catalogue/trials';
import { isTestKind, type TestKind } from '../mechanics/tests';

/** What follows the name on a pass, and on a failure. */
const TESTS: Readonly<Record<TestKind, (other: string) => [string, string]>> = {
  armor: () => ['’s Armor holds', '’s Armor is pierced'],
  intuition: () => [' senses what is coming, and goes first', '’s Reflexive Intuition fails'],
  paranoia: () => [' masters its Paranoia and joins the fight', ' is too afraid to fight'],
  loyalty: (other) => [
    ` breaks its Loyalty to turn on ${other}`,
    ` is too loyal to its kind to turn on ${other}`,
  ],
  temper: (other) => [` loses its temper with ${other}`, ` keeps its temper with ${other}`],
  restraint: () => [' subdues its anger', ' cannot subdue its anger'],
  calming: (other) => [`’s Subdue Anger calms ${other}`, `’s Subdue Anger fails to calm ${other}`],
  intimidate: (other) => [` intimidates ${other}`, ` fails to intimidate ${other}`],
  rout: () => [' loses its nerve', ' stands its ground'],
  horn: () => ['’s horn breaks', '’s horn stands the shock'],
  scurry: () => [' scurries', ' tries to scurry, and stumbles'],
  camouflage: () => [' blends into its surroundings', ' fails to blend in'],
  cling: () => [' climbs up and clings', ' tries to cling, and slips'],
  silk: () => [' spins a line of silk', ' fails to spin its silk'],
};

function testLine({ token, what, other, roll, passed }: TestEvent, scene: Scene): string {
  const whom = other === token ? 'itself' : nameIn(scene, other);
  const deed = isTestKind(what)
    ? TESTS[what](whom)[passed ? 0 : 1]
    : ` ${passed ? 'casts' : 'fails to cast'} ${lookUp(SPELLS, what)?.name ?? what} on ${whom}`;
  return `${nameIn(scene, token)}${deed} (${rollIn(roll)}).`;
}

function gaugeLine({ target, gauge, change, value, cause }: GaugeEvent, scene: Scene): string | null {
  const who = nameIn(scene, target);
  if (gauge !== 'Life')
    return cause === 'wear' || cause === 'spell' ? `${who}’s Armor target is now ${value}.` : null;
  if (cause === 'rest') return `${who} wakes with all ${value} Life.`;
  if (cause === 'heal') return `${who} is back to ${value} Life.`;
  if (change > 0) return `${who} now has ${value} Life.`;
  return `${who} loses ${-change} Life${cause === 'venom' ? ' to venom' : ''}, and has ${value || 'none'} left.`;
}

/** What follows the name as a badge goes on, and as it comes off. The rest are told by other events. */
const CHANGES: Readonly<Record<string, [string | null, string | null]>> = {
  poisoned: [' is poisoned', ' is free of venom'],
  fleeing: [' turns to run', null],
  armed: [' has a weapon in hand', null],
  hornless: [null, '’s horn has grown back'],
  camouflaged: [null, ' can be seen again'],
  melded: [' melts out of sight', ' steps out of hiding'],
  clinging: [null, ' comes down'],
  winged: [null, '’s Flight 5 wears off'],
  sticky: [null, '’s Sticky Feet wear off'],
  shielded: [null, '’s Magical Exoskeleton fades'],
  buoyant: [null, '’s Water Walk wears off'],
};

function badgeLine({ tokens: [token], badge, on }: BadgeEvent, scene: Scene): string | null {
  const change = lookUp(CHANGES, badge)?.[on ? 0 : 1];
  return change ? `${nameIn(scene, token)}${change}.` : null;
}

const NOTES: Readonly<Record<string, (who: string, detail: string) => string>> = {
  initiative: (_who, order) => `By Reflex and a die: ${order}.`,
  damage: (_who, sum) => `The damage is ${sum}.`,
  critical: (_who, sum) => `No Armor stops it, and it does the most it can: ${sum}.`,
  stray: (who, friend) => `${who} hits its friend ${friend} by mistake.`,
  declares: (who, deed) => `${who} declares ${deed}.`,
  wasted: (who) => `${who}’s target has already fallen.`,
  healing: (_who, roll) => `It heals ${roll}.`,
  shell: (_who, roll) => `It adds Armor: ${roll}.`,
  rides: (who, mount) => `${who} rides on ${mount}.`,
  dismounts: (who) => `${who} dismounts.`,
  drowns: (who) => `${who} is helpless in the water, and drowns.`,
  wave: (who, name) => `${who}: ${name}.`,
  beaten: (who) => `This wave of ${who} is beaten.`,
  night: () => 'A night’s rest restores Life, Armor and spells, and clears venom.',
  'no-rest': () => 'There is no time to rest: wounds, worn Armor, venom and spent spells stay as they are.',
};

const noteLine = ({ what, who, detail = '' }: NoteEvent): string | null =>
  lookUp(NOTES, what)?.(who, detail) ?? null;

export function narrate(event: TableEvent, scene: Scene): string | null | undefined {
  switch (event.type) {
    case 'test':
      return testLine(event, scene);
    case 'attack': {
      const { token, target, weapon, hit, roll } = event;
      const how = weapon === 'Brawl' ? 'a punch' : `its ${weapon}`;
      return `${nameIn(scene, token)} ${hit ? 'hits' : 'misses'} ${nameIn(scene, target)} with ${how}${roll ? ` (${rollIn(roll)})` : ''}.`;
    }
    case 'gauge':
      return gaugeLine(event, scene);
    case 'badge':
      return badgeLine(event, scene);
    case 'note':
      return noteLine(event);
    case 'place':
      if (event.how === 'carried') return `${event.who} is carried along.`;
      if (event.how === 'ashore') return `${event.who} scrambles to the bank.`;
      return event.how === 'deploy' && findInScene(scene, event.tokens[0]!.id) ? null : undefined;
    default:
      return undefined;
  }
}
