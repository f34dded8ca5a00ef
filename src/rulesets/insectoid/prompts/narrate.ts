// The log's prose, made from events alone.

import { formatLength } from '../../../core/inches';
import type { Side } from '../../../core/side';
import type {
  AttackEvent,
  BadgeEvent,
  ContestEvent,
  GaugeEvent,
  MoveEvent,
  PlaceEvent,
  Roll,
  TableEvent,
} from '../../../table/events';
import { findInScene, type Scene } from '../../../table/scene';
import { counted, needed } from './words';

const nameIn = (scene: Scene, id: number): string => findInScene(scene, id)?.name ?? 'Something unseen';

const armyIn = (scene: Scene, side: Side): string => scene.sides[side].name;

const rolled = ({ face, need, modifiers }: Roll): string =>
  `rolls ${face}, needing ${needed(need, modifiers)}`;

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
};

const place = ({ how, who }: PlaceEvent): string | null =>
  how in PLACINGS ? `${who} ${PLACINGS[how]}.` : null;

const GAITS: Readonly<Record<string, string>> = { run: 'runs', dash: 'dashes' };

const move = ({ how, who, strides }: MoveEvent): string =>
  `${who} ${GAITS[how] ?? 'moves'} ${formatLength(Math.round(Math.max(...strides.map(({ cost }) => cost)) / 10) * 10)}.`;

function attack({ token, target, weapon, look, roll, hit, beams }: AttackEvent, scene: Scene): string {
  const verb =
    look === 'blade' || look === 'claw' ? 'strikes at' : look === 'grenade' ? 'throws at' : 'fires at';
  const result = hit ? `a hit${beams === null ? '' : ` with ${counted(beams, 'beam')}`}` : 'a miss';
  const how = roll ? `and ${rolled(roll)}` : 'at point blank';
  return `${nameIn(scene, token)} ${verb} ${nameIn(scene, target)} (${weapon}) ${how}: ${result}.`;
}

const CAUSES: Readonly<Record<string, string>> = {
  burst: ' to the burst',
  blast: ' to the blast',
  fall: ' in the fall',
};

function gauge({ target, gauge, change, value, absorbed, cause }: GaugeEvent, scene: Scene): string {
  const name = nameIn(scene, target);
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
    case 'test': {
      const result = event.passed ? 'gets it together' : 'hesitates, and cannot shoot this turn';
      return `${nameIn(scene, event.token)} takes aim at what looks like a man and ${rolled(event.roll)}: he ${result}.`;
    }
    case 'attack':
      return attack(event, scene);
    case 'blast':
      return event.look === 'detonation' ? `${nameIn(scene, event.token)} detonates!` : null;
    case 'gauge':
      return gauge(event, scene);
    case 'badge':
      return badge(event, scene);
    case 'regroup':
      return null;
    case 'fall':
      return `${nameIn(scene, event.token)} is destroyed.`;
    case 'collapse':
      return `${event.piece.name} falls into rubble.`;
    case 'note':
      return event.what === 'hides'
        ? `${armyIn(scene, event.side)} hides ${event.who} somewhere on the field.`
        : `${event.who} finds no room to deploy, and is lost.`;
    case 'end': {
      const { winner, reason } = event.outcome;
      return `${winner === null ? 'A draw' : `${armyIn(scene, winner)} wins`}. ${reason}`;
    }
  }
}
