// The log, in the game's own words.

import { nameIn } from '../../../encounter/prompts/narrate';
import { lookUp } from '../../../encounter/records';
import type { GaugeEvent, NoteEvent, PowerEvent, TableEvent, TestEvent } from '../../../table/events';
import { findInScene, type Scene } from '../../../table/scene';
import { formatRoll } from '../mechanics/task';

function testLine({ token, other, what, roll, passed }: TestEvent, scene: Scene): string {
  const [who, whom] = [nameIn(scene, token), nameIn(scene, other)];
  const outcomes = {
    surprise: [`${who} takes ${whom} by surprise`, `${who} fails to surprise ${whom}`],
    notice: [`${who} notices a hidden bug`, `${who} overlooks ${whom}`],
    odor: [`The odor sickens ${whom}`, `${whom} withstands the odor`],
    order: [`${whom} must obey`, `${whom} resists`],
  };
  const [success, failure] = lookUp(outcomes, what) ?? [`${who} succeeds`, `${who} fails`];
  return `${passed ? success : failure}: ${what === 'odor' || what === 'order' ? `${who} rolls ` : ''}${formatRoll(roll)}.`;
}

function gaugeLine(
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

function powerLine({ token, name, look, target }: PowerEvent, scene: Scene): string | null {
  const [who, whom] = [nameIn(scene, token), nameIn(scene, target)];
  if (look === 'odor') return `${who} looses its ${name} at ${whom}.`;
  if (look === 'camouflage') return `${who} keeps still, and fades from sight.`;
  return look === 'call-swarm' ? null : `${who} gives ${whom} the pheromone order ${name}.`;
}

function noteLine({ what, who, detail }: NoteEvent): string | undefined {
  const lines = {
    initiative: `Initiative: ${detail}.`,
    helpers: `${who} calls a swarm, and rolls ${detail} for its size.`,
    obeys: `${who} spends its turn obeying the order “${detail}”.`,
    retches: `${who} is too nauseated to act.`,
    scatters: `${who} loses interest and scatters.`,
  };
  return lookUp(lines, what);
}

export function narrate(event: TableEvent, scene: Scene): string | null | undefined {
  switch (event.type) {
    case 'attack': {
      const { token, target, weapon, roll, hit } = event;
      const blow = `${nameIn(scene, token)}’s ${weapon} ${hit ? 'hits' : 'misses'} ${nameIn(scene, target)}`;
      if (!roll) return `${blow}.`;
      return `${blow}${roll.against ? '' : ', unopposed'}: ${formatRoll(roll)}.${roll.remark ? ` That is ${roll.remark}.` : ''}`;
    }
    case 'test':
      return testLine(event, scene);
    case 'gauge':
      return gaugeLine(event, scene);
    case 'power':
      return powerLine(event, scene);
    case 'note':
      return noteLine(event);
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
