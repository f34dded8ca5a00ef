// The log, in the game's own words.

import { nameIn } from '../../../encounter/prompts/narrate';
import type { BadgeWords } from '../../../engine/game';
import type { GaugeEvent, NoteEvent, PowerEvent, TableEvent, TestEvent } from '../../../table/events';
import { findInScene, type Scene } from '../../../table/scene';
import { formatRoll } from '../mechanics/task';

export const BADGES: Readonly<Record<string, BadgeWords>> = {
  down: { label: 'Unconscious', detail: 'It dries out, losing PHYS each round, until it is healed or dead.' },
  nauseated: { label: 'Nauseated', detail: 'An odor costs it its next action.' },
  ordered: { label: 'Under orders', detail: 'It spends its next turn obeying a pheromone.' },
};

function tellTest({ token, other, what, roll, passed }: TestEvent, scene: Scene): string {
  const [who, whom] = [nameIn(scene, token), nameIn(scene, other)];
  const [success, failure] = {
    surprise: [`${who} takes ${whom} by surprise`, `${who} fails to surprise ${whom}`],
    notice: [`${who} notices a hidden bug`, `${who} overlooks ${whom}`],
    odor: [`The odor sickens ${whom}`, `${whom} withstands the odor`],
    order: [`${whom} must obey`, `${whom} resists`],
  }[what] ?? [`${who} succeeds`, `${who} fails`];
  return `${passed ? success : failure}: ${what === 'odor' || what === 'order' ? `${who} rolls ` : ''}${formatRoll(roll)}.`;
}

function tellGauge(
  { target, gauge, change, value, absorbed, cause }: GaugeEvent,
  scene: Scene,
): string | null {
  const who = nameIn(scene, target);
  if (cause === 'drying') return `${who} is drying out: PHYS ${value}.`;
  if (cause === 'abandoned') return `With no friend left who can heal it, ${who} dries out.`;
  if (cause === 'heal') return `${who} wakes with ${value} STUN, and stops drying out.`;
  if (cause !== 'hit') return `${who} now has ${value} ${gauge}.`;
  if (change === 0) return `${who}’s armor stops it all.`;
  if (gauge === 'Bugs') return `${who} loses ${-change} of its bugs, leaving ${value}.`;
  const loss = value === 0 ? `the last of its ${gauge}` : `${-change} ${gauge}, leaving ${value}`;
  return `${absorbed > 0 ? `Armor stops ${absorbed}. ` : ''}${who} loses ${loss}.`;
}

function tellPower({ token, name, look, target }: PowerEvent, scene: Scene): string | null {
  const [who, whom] = [nameIn(scene, token), nameIn(scene, target)];
  if (look === 'odor') return `${who} looses its ${name} at ${whom}.`;
  if (look === 'camouflage') return `${who} keeps still, and fades from sight.`;
  return look === 'call-swarm' ? null : `${who} gives ${whom} the pheromone order ${name}.`;
}

function tellNote({ what, who, detail }: NoteEvent): string | undefined {
  return {
    initiative: `Initiative: ${detail}.`,
    helpers: `${who} calls a swarm, and rolls ${detail} for its size.`,
    obeys: `${who} spends its turn obeying the order “${detail}”.`,
    retches: `${who} is too nauseated to act.`,
    scatters: `${who} loses interest and scatters.`,
  }[what];
}

export function narrate(event: TableEvent, scene: Scene): string | null | undefined {
  switch (event.type) {
    case 'phase':
      return `Round ${event.turn}`;
    case 'attack': {
      const { token, target, weapon, roll, hit } = event;
      const blow = `${nameIn(scene, token)}’s ${weapon} ${hit ? 'hits' : 'misses'} ${nameIn(scene, target)}`;
      if (!roll) return `${blow}.`;
      return `${blow}${roll.against ? '' : ', unopposed'}: ${formatRoll(roll)}.${roll.remark ? ` That is ${roll.remark}.` : ''}`;
    }
    case 'test':
      return tellTest(event, scene);
    case 'gauge':
      return tellGauge(event, scene);
    case 'power':
      return tellPower(event, scene);
    case 'note':
      return tellNote(event);
    case 'badge':
      return event.badge === 'down' && event.on
        ? `${nameIn(scene, event.tokens[0])} falls unconscious.`
        : null;
    case 'leave':
      return null;
    case 'fall': {
      const isSwarm = findInScene(scene, event.token)?.gauges[0]?.label === 'Bugs';
      return isSwarm ? `${nameIn(scene, event.token)} is wiped out.` : undefined;
    }
    default:
      return undefined;
  }
}
