// The log's prose, made from events alone.

import { formatLength } from '../../../core/inches';
import type { Side } from '../../../core/side';
import { counted } from '../../../core/words';
import type {
  AttackEvent,
  BadgeEvent,
  ContestEvent,
  EffectEvent,
  PowerEvent,
  TestEvent,
  GaugeEvent,
  MoveEvent,
  PlaceEvent,
  Roll,
  TableEvent,
} from '../../../table/events';
import { findInScene, type Scene } from '../../../table/scene';
import { needed } from './words';

const nameIn = (scene: Scene, id: number): string => findInScene(scene, id)?.name ?? 'Something unseen';

const armyIn = (scene: Scene, side: Side): string => scene.sides[side].name;

const rolled = ({ face, need, modifiers, under }: Roll): string =>
  `rolls ${face}, needing ${under ? `${need} or less` : needed(need, modifiers)}`;

function contest({ what, faces, bonuses, winner }: ContestEvent, scene: Scene): string {
  const score = (side: Side) => `${faces[side]}${bonuses[side] ? ` + ${bonuses[side]} Leadership` : ''}`;
  if (winner === null) return `The roll for ${what} is tied, ${score(0)} to ${score(1)}.`;
  const wins = what === 'initiative' ? 'wins the initiative' : 'deploys first';
  return `${armyIn(scene, winner)} ${wins}, ${score(winner)} to ${score(winner === 0 ? 1 : 0)}.`;
}

const PLACINGS: Readonly<Record<string, string>> = {
  deploy: 'deploys',
  reveal: 'is discovered',
  shift: 'shuffles out of the way, still hidden',
  fall: 'falls with the roof',
  shove: 'is knocked aside',
  summon: 'appears',
  warp: 'vanishes and reappears',
  land: 'sets down',
  'take-off': 'takes off again',
};

const place = ({ how, who }: PlaceEvent): string | null =>
  how in PLACINGS ? `${who} ${PLACINGS[how]}.` : null;

const GAITS: Readonly<Record<string, string>> = {
  run: 'runs',
  dash: 'dashes',
  drive: 'drives',
  fly: 'flies',
  ram: 'charges',
  onward: 'goes on',
  heel: 'has its SquadDroid walk back',
};

const move = ({ how, who, strides }: MoveEvent): string =>
  `${who} ${GAITS[how] ?? 'moves'} ${formatLength(Math.round(Math.max(...strides.map(({ cost }) => cost)) / 10) * 10)}.`;

const VERBS: Readonly<Record<string, string>> = {
  blade: 'strikes at',
  claw: 'strikes at',
  needle: 'jabs at',
  grenade: 'throws at',
  bomb: 'bombs',
  graze: 'slashes in passing at',
  grab: 'snatches at',
};

/** For each sort of roll: what was tried on the other token, and what came of passing and of failing. */
const TESTS: Readonly<
  Record<string, (other: string) => readonly [tried: string, passed: string, failed: string]>
> = {
  hesitation: () => [
    'takes aim at what looks like a man',
    'he gets it together',
    'he hesitates, and does not shoot',
  ],
  leap: (other) => [`tries to leap clear of ${other}`, 'clear, at the cost of one attack', 'too slow'],
  heal: (other) => [`tries to heal ${other}`, 'it works', 'no effect'],
  repair: (other) => [`tries to repair ${other}`, 'it works', 'no effect'],
  hold: (other) => [`tries to keep hold of ${other}`, 'held fast', 'the grip fails'],
  wave: () => ['sends out the Wave', 'it takes hold', 'it fades to nothing'],
  push: (other) => [`pushes at ${other}`, 'down it goes', 'it keeps its feet'],
};

function test({ token, what, other, roll, passed }: TestEvent, scene: Scene): string {
  const [tried, yes, no] = TESTS[what]?.(other === undefined ? '' : nameIn(scene, other)) ?? [
    'tries',
    'a pass',
    'a failure',
  ];
  return `${nameIn(scene, token)} ${tried} and ${rolled(roll)}: ${passed ? yes : no}.`;
}

function power({ token, name, stage, target }: PowerEvent, scene: Scene): string {
  const who = nameIn(scene, token);
  const on = target === null ? '' : ` on ${nameIn(scene, target)}`;
  if (stage === 'answer') return `${who} answers ${nameIn(scene, target!)} with ${name}.`;
  if (stage === 'negated') return `${who}’s ${name} is negated.`;
  return `${who} ${stage === 'declared' ? 'begins to cast' : 'casts'} ${name}${on}.`;
}

/** What is said of each effect as it begins and as it ends. */
const EFFECTS: Readonly<Record<string, readonly [on: string | null, off: string | null]>> = {
  carapace: ['has extra HP until the next turn', null],
  controlled: ['changes sides, mind-controlled', 'is freed from Mind Control'],
  disabled: ['is disabled', 'works again'],
  down: ['is knocked down for a turn', 'gets up'],
  forgetful: ['loses a turn', 'remembers what it was doing'],
  held: ['is caught in the pincers', 'is free of the pincers'],
  muscle: ['is stronger until the next turn', null],
  protected: ['is at the centre of a bubble that no power can enter', 'is no longer protected'],
  shrouded: ['is immune to every power', 'is no longer shrouded'],
  silenced: ['is silenced for this turn', 'can cast again'],
};

function effect({ what, on, tokens: [token] }: EffectEvent): string | null {
  const said = EFFECTS[what]?.[on ? 0 : 1];
  return said && token ? `${token.name} ${said}.` : null;
}

const NOTES: Readonly<Record<string, (who: string, detail: string, army: string) => string>> = {
  hides: (who, _, army) => `${army} hides ${who} somewhere on the field.`,
  'left-out': (who) => `${who} finds no room to deploy, and is lost.`,
  stands: (who) => `${who} stands still.`,
  powers: (who, powers) => `${who} knows ${powers || 'no power'}.`,
  immune: (who, power) => `${who} is shrouded, and ${power} passes by.`,
  warded: (who, power) => `${who}’s ward amulet turns ${power} aside, and is spent.`,
  'no-room': (who) => `There is no room for more of the ${who}.`,
  intrudes: (who) => `${who} takes the initiative by Hive Intrusion.`,
};

function attack({ token, target, weapon, look, roll, hit, beams }: AttackEvent, scene: Scene): string {
  if (look === 'ram') return `${nameIn(scene, token)} collides with ${nameIn(scene, target)}.`;
  const verb = VERBS[look] ?? 'fires at';
  const miss = look === 'bomb' ? 'a miss, and it falls long' : 'a miss';
  const result = hit ? `a hit${beams === null ? '' : ` with ${counted(beams, 'beam')}`}` : miss;
  const how = roll ? `and ${rolled(roll)}` : 'at point blank';
  return `${nameIn(scene, token)} ${verb} ${nameIn(scene, target)} (${weapon}) ${how}: ${result}.`;
}

const CAUSES: Readonly<Record<string, string>> = {
  burst: ' to the burst',
  blast: ' to the blast',
  fall: ' in the fall',
  collision: ' in the collision',
};

function gauge({ target, gauge, change, value, absorbed, cause }: GaugeEvent, scene: Scene): string {
  const name = nameIn(scene, target);
  if (change > 0) return `${name} regains ${change} ${gauge} and has ${value}.`;
  if (change === 0) return absorbed > 0 ? `${name}’s armour stops all ${absorbed}.` : `${name} is unhurt.`;
  const armor = absorbed > 0 ? ` (armour stops ${absorbed})` : '';
  return `${name} loses ${-change} ${gauge}${CAUSES[cause] ?? ''}${armor}${value > 0 ? ` and has ${value} left` : ''}.`;
}

function badge({ tokens, badge, on }: BadgeEvent, scene: Scene): string | null {
  const names = tokens.map((id) => nameIn(scene, id)).join(', ');
  if (on && badge === 'awake') return `${names} wakes, bleating, and must dash at the enemy.`;
  if (on && badge === 'disengaged') return `Breaking away from close combat costs ${names} this turn’s shot.`;
  return null;
}

export function narrate(event: TableEvent, scene: Scene): string | null {
  switch (event.type) {
    case 'phase':
      return event.turn > 0 && scene.phases.includes(event.phase)
        ? `Turn ${event.turn}: ${event.phase}`
        : event.phase;
    case 'contest':
      return contest(event, scene);
    case 'place':
      return place(event);
    case 'move':
      return move(event);
    case 'test':
      return test(event, scene);
    case 'power':
      return power(event, scene);
    case 'effect':
      return effect(event);
    case 'attack':
      return attack(event, scene);
    case 'blast':
      return event.look === 'detonation' ? `${nameIn(scene, event.token)} detonates!` : null;
    case 'gauge':
      return gauge(event, scene);
    case 'badge':
      return badge(event, scene);
    case 'aside':
      return event.text;
    case 'regroup':
    case 'leave':
      return null;
    case 'fall':
      return `${nameIn(scene, event.token)} is destroyed.`;
    case 'collapse':
      return findInScene(scene, event.piece.id) ? `${event.piece.name} falls into rubble.` : null;
    case 'note':
      return NOTES[event.what]?.(event.who, event.detail ?? '', armyIn(scene, event.side)) ?? null;
    case 'end': {
      const { winner, reason } = event.outcome;
      return `${winner === null ? 'A draw' : `${armyIn(scene, winner)} wins`}. ${reason}`;
    }
  }
}
