// The log, in the game's own words.

import { formatModifiers } from '../../../encounter/modifiers';
import { nameIn } from '../../../encounter/prompts/narrate';
import { lookUp } from '../../../encounter/records';
import type { AttackEvent, GaugeEvent, Roll, TableEvent } from '../../../table/events';
import { findInScene, type Scene } from '../../../table/scene';
import { FATIGUE } from '../army/sheet';
import { TESTS, type TestWords } from '../mechanics/tests';

function told({ face, need, modifiers, remark }: Roll): string {
  const against =
    modifiers.length === 1 ? formatModifiers(modifiers) : `${need} (${formatModifiers(modifiers)})`;
  return `rolls ${face} against ${against}${remark ? `; ${remark}` : ''}`;
}

/** `@` stands for the target, or for a note's detail. */
const ATTACKS: Readonly<Record<string, string>> = {
  Bite: 'bites at @',
  'Bite and hold': 'bites at @, to hold on',
  Claw: 'claws at @',
  'Claw the vitals': 'claws at @’s vitals',
  'Claw the nose': 'claws at @’s nose',
  Kick: 'kicks at @',
  Rip: 'rips at @',
  Cuff: 'cuffs at @',
  'Thrown stone': 'throws a stone at @',
  Talons: 'strikes at @ with its talons',
  Peck: 'pecks at @',
  Sting: 'stings at @',
  Shoot: 'shoots at @',
};

const NOTES: Readonly<Record<string, string>> = {
  'all-out': 'goes all-out, for @',
  bounces: 'bounces off, and falls',
  'carries-off': 'carries off @',
  defenceless: 'cannot dodge',
  drops: 'drops its load',
  freezes: 'is frozen for @',
  'gets-up': 'gets up',
  'goes-to-ground': 'dives down a burrow',
  'lets-go': 'lets go of @',
  'loses-blow': 'loses its second blow, with nobody left in reach',
  'makes-off': 'makes off',
  'spares-blow': 'does not strike its second blow',
  'still-frozen': 'is still frozen',
  'struggles-up': 'is halfway to its feet',
  thaws: 'can move again',
};

const GAINED: Readonly<Record<string, string>> = {
  held: 'is held fast',
  reeling: 'is reeling, at half Move and Dodge',
  warned: 'is warned',
};

const filled = (words: string, other: string): string => words.replace('@', () => other);

function attackLine({ token, target, weapon, roll, hit }: AttackEvent, scene: Scene): string {
  const deed = filled(lookUp(ATTACKS, weapon) ?? 'strikes at @', nameIn(scene, target));
  return `${nameIn(scene, token)} ${deed}: ${hit ? 'on target' : 'a miss'}${roll ? `; ${told(roll)}` : ''}.`;
}

const CAUSES: Readonly<Record<string, string>> = {
  poison: ' to the venom',
  tear: ' in tearing loose',
  botch: ' to the botched healing',
};

function gaugeLine({ target, gauge, change, value, cause }: GaugeEvent, scene: Scene): string | null {
  const who = nameIn(scene, target);
  if (gauge === FATIGUE) return `${who} spends ${-change} Fatigue, and has ${value} left.`;
  if (cause === 'spent') return null;
  if (change === 0) return `${who} is unhurt.`;
  const max = findInScene(scene, target)?.gauges[0]?.max ?? value;
  return `${who} ${change < 0 ? 'loses' : 'regains'} ${Math.abs(change)} HP${lookUp(CAUSES, cause) ?? ''}, and is at ${value} of ${max}.`;
}

export function narrate(event: TableEvent, scene: Scene): string | null | undefined {
  switch (event.type) {
    case 'attack':
      return attackLine(event, scene);
    case 'test': {
      const words = lookUp<TestWords>(TESTS, event.what)?.[event.passed ? 'pass' : 'fail'][1] ?? 'rolls';
      return `${nameIn(scene, event.token)} ${filled(words, nameIn(scene, event.other))}; ${told(event.roll)}.`;
    }
    case 'gauge':
      return gaugeLine(event, scene);
    case 'note':
      if (event.what === 'damage') return `${event.detail ?? ''}.`;
      return `${event.who} ${filled(lookUp(NOTES, event.what) ?? 'waits', event.detail ?? '')}.`;
    case 'badge': {
      const words = event.on ? lookUp(GAINED, event.badge) : event.badge === 'unconscious' && 'comes round';
      return words ? `${nameIn(scene, event.tokens[0])} ${words}.` : null;
    }
    case 'move':
      return event.how === 'retreat' ? `${event.who} gives ground.` : undefined;
    default:
      return undefined;
  }
}
