// How each event is acted out on the diorama. Each cue returns the milliseconds until it takes effect.

import { Container } from 'pixi.js';
import { centreOf, clamp, distance, type Point } from '../core/geometry';
import { INCH } from '../core/inches';
import type { AttackEvent, GaugeEvent, MoveEvent, PlaceEvent, TableEvent } from '../table/events';
import { fold } from '../table/fold';
import { findInScene, type Scene, type ScenePiece, type Token } from '../table/scene';
import { HAND_TO_HAND, lookOf } from './attacks';
import { ahead, along, bearing, wayLength } from './bearings';
import type { Diorama } from './diorama';
import { bubble, outlined } from './labels';
import type { Pose } from './model';
import { SIGNAL_COLOURS, TABLE_COLOURS, TERRAIN_COLOURS } from './palette';
import { arch, during, easeInOut } from './tweens';

const JINGLES = [
  '♪ Howdy, pal, how do you do?\nI have brought a hug for you! ♪',
  '♪ Two arms, two legs, a normal face,\nI’m from the normal human race! ♪',
  '♪ Tick-a-tock, don’t run away,\nwe’ll be close, as of today! ♪',
];

const overhead = (thing: Token | ScenePiece): Point =>
  'radius' in thing ? { x: thing.x, y: thing.y - thing.radius } : centreOf(thing);

/** Poses a model for a while, unless motion is unwanted. */
function animate(diorama: Diorama, id: number, duration: number, pose: (time: number) => Pose): void {
  const model = diorama.models.get(id);
  if (!model || diorama.effects.calm) return;
  diorama.tweens.run(duration, (time) => model.pose(time === 1 ? {} : pose(time)));
}

function place(diorama: Diorama, { tokens }: PlaceEvent): number {
  const duration = 320;
  tokens.forEach((token, index) => {
    if (token.fallen) return;
    const start = (0.5 * index) / tokens.length;
    diorama.models.put(token);
    animate(diorama, token.id, duration, (time) => ({ lift: 1 - during(time, start, start + 0.5) ** 2 }));
  });
  return duration;
}

function move(diorama: Diorama, { strides, how }: MoveEvent): number {
  const walks = strides.flatMap(({ token, path }) => {
    const start = diorama.models.get(token)?.token;
    return start ? [{ token, way: [start, ...path], length: wayLength([start, ...path]) }] : [];
  });
  const longest = Math.max(0, ...walks.map(({ length }) => length));
  if (longest === 0) return 0;
  const duration = clamp((longest / INCH) * (how === 'walk' ? 75 : 50), 200, 600);
  for (const { token, way, length } of walks) {
    animate(diorama, token, duration, (time) => {
      const gone = length * easeInOut(time);
      const { at, heading } = along(way, gone);
      const gait = Math.sin(gone / 28 + token) * arch(time);
      return {
        at,
        heading: heading === undefined ? heading : heading + 0.2 * gait,
        lift: 0.08 * Math.abs(gait),
      };
    });
  }
  return duration;
}

function attack(diorama: Diorama, event: AttackEvent, before: Scene): number {
  const { effects, models } = diorama;
  const attacker = fold(before, event).tokens.find(({ id }) => id === event.token);
  if (!attacker) return 0;
  const close = HAND_TO_HAND.has(event.look);
  const angle = bearing(attacker, event.at);
  const girth = models.get(event.target)?.token.radius ?? INCH / 2;
  let to = event.at;
  if (!event.hit) {
    const wide = girth + INCH * (close ? 0 : effects.whim.between(0.4, 0.9));
    to = ahead(to, angle + effects.whim.pick([-1, 1]) * (Math.PI / 2), wide);
    if (!close) to = ahead(to, bearing(attacker, to), Math.min(2.5 * INCH, distance(attacker, to) / 2));
  }
  models.get(attacker.id)?.update(attacker);
  const from = ahead(attacker, angle + (close ? 0 : 0.37), attacker.radius * (close ? 0 : 1.5));
  const duration = lookOf(event.look)(effects, { from, to, hit: event.hit, beams: event.beams ?? 1 });
  animate(diorama, attacker.id, duration, (time) => ({ lunge: arch(time) * (close ? 34 : -10) }));
  return duration;
}

function gauge(diorama: Diorama, { target, change, absorbed }: GaugeEvent, before: Scene): number {
  const thing = findInScene(before, target);
  if (!thing) return 0;
  const colour = change > 0 ? SIGNAL_COLOURS.good : change < 0 ? '#ffe3dc' : TABLE_COLOURS.paper;
  const number = change > 0 ? `+${change}` : change < 0 ? `−${-change}` : '0';
  const words = new Container({ children: [outlined(number, colour, 22)] });
  if (absorbed > 0) words.addChild(outlined(`${absorbed} absorbed`, '#bfe0ff', 12)).y = 16;
  diorama.effects.say(words, overhead(thing), 1000, absorbed > 0 ? 46 : 34);
  if (change >= 0) return 0;
  if ('kind' in thing) diorama.effects.spray(overhead(thing), [TERRAIN_COLOURS[thing.kind]], 5, INCH);
  animate(diorama, target, 140, (time) => ({ flushed: true, lunge: -12 * arch(time) }));
  return 0;
}

function speak(diorama: Diorama, id: number, words: () => Container, duration: number): number {
  const token = diorama.models.get(id)?.token;
  if (!token) return 0;
  diorama.effects.say(words(), overhead(token), duration, 0);
  return duration / 4;
}

export function cue(diorama: Diorama, event: TableEvent, before: Scene): number {
  const { debris, effects } = diorama;
  diorama.show(before);
  switch (event.type) {
    case 'place':
      return place(diorama, event);
    case 'move':
      return move(diorama, event);
    case 'attack':
      return attack(diorama, event, before);
    case 'gauge':
      return gauge(diorama, event, before);
    case 'blast':
      effects.blast(event);
      if (!effects.calm) debris.blow(before, event);
      return 220;
    case 'test':
      if (event.passed || event.what !== 'hesitation') return 0;
      return speak(diorama, event.token, () => bubble(' ? ', SIGNAL_COLOURS.wary, 20), 800);
    case 'badge': {
      // One sings for all that wake together, so that the words can be read.
      const singer = event.tokens.find((id) => diorama.models.get(id)?.token.art === 'mandroid');
      if (!event.on || event.badge !== 'awake' || singer === undefined) return 0;
      return speak(diorama, singer, () => bubble(effects.whim.pick(JINGLES), TABLE_COLOURS.paper, 14), 2400);
    }
    case 'fall': {
      const token = diorama.models.get(event.token)?.token;
      if (token && !effects.calm) debris.burst(fold(before, event), token);
      return 0;
    }
    case 'collapse':
      effects.collapse(event.piece);
      return 120;
    case 'power':
    case 'effect':
    case 'phase':
    case 'contest':
    case 'regroup':
    case 'note':
    case 'end':
      return 0;
  }
}
