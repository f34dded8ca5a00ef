// How each event is acted out on the diorama. Each cue returns the milliseconds until it takes effect.

import { distance } from '../core/geometry';
import { INCH } from '../core/inches';
import type { AttackEvent, CollapseEvent, FallEvent, TableEvent } from '../table/events';
import { fold } from '../table/fold';
import { findInScene, type Scene } from '../table/scene';
import { isAnimal, isChassis } from './art';
import { lookOf } from './attacks';
import { ahead, bearing } from './bearings';
import type { Diorama } from './diorama';
import { move, place, slipAway } from './motions';
import { cuePower } from './powers';
import { effect, gauge, song, test } from './remarks';
import { arch } from './tweens';

/** The next of a volley starts while this one is still in the air. */
const VOLLEY_GAP = 60;

function attack(diorama: Diorama, event: AttackEvent, before: Scene, coming: readonly TableEvent[]): number {
  const { effects, models } = diorama;
  const attacker = fold(before, event).tokens.find(({ id }) => id === event.token);
  if (!attacker) return 0;
  const { draw, sound, reach } = lookOf(event.look);
  const close = reach === 'touch';
  const angle = bearing(attacker, event.at);
  const girth = models.get(event.target)?.token.radius ?? INCH / 2;
  let to = event.at;
  // Where a bomb falls is already in the event.
  if (!event.hit && reach !== 'drop') {
    const wide = girth + INCH * (close ? 0 : effects.random.between(0.4, 0.9));
    to = ahead(to, angle + effects.random.pick([-1, 1]) * (Math.PI / 2), wide);
    if (!close) to = ahead(to, bearing(attacker, to), Math.min(2.5 * INCH, distance(attacker, to) / 2));
  }
  models.put(attacker, before);
  const hand = isChassis(attacker.art) || isAnimal(attacker.art) ? 0 : 0.37;
  const muzzle = attacker.radius * (hand ? 1.5 : 1.1);
  const from = close || reach === 'drop' ? attacker : ahead(attacker, angle + hand, muzzle);
  const duration = draw(effects, { from, to, hit: event.hit, beams: event.beams ?? 1 });
  diorama.speaker.play(sound);
  diorama.animate(attacker.id, duration, (time) => ({ lunge: arch(time) * (close ? 34 : -10) }));
  if (event.look === 'ram' && !effects.calm) diorama.debris.blow(before, { ...to, radius: girth + 2 * INCH });
  return reach === 'beam' && coming.some(({ type }) => type === 'attack') ? VOLLEY_GAP : duration;
}

function fall(diorama: Diorama, event: FallEvent, before: Scene): number {
  const { models, debris, effects, speaker } = diorama;
  const token = models.get(event.token)?.token;
  if (!token) return 0;
  if (!effects.calm) debris.burst(fold(before, event), token);
  if (isChassis(token.art)) effects.fireball({ ...token, radius: 1.4 * token.radius });
  speaker.play(isChassis(token.art) ? 'collapse' : 'bricks');
  return 0;
}

function collapse({ effects, speaker }: Diorama, { piece }: CollapseEvent, before: Scene): number {
  // A new piece is a wreck, whose vehicle has just gone up in flames.
  if (findInScene(before, piece.id)) effects.collapse(piece);
  speaker.play('collapse');
  return 120;
}

/** `coming` are the next few events. */
export function cue(
  diorama: Diorama,
  event: TableEvent,
  before: Scene,
  coming: readonly TableEvent[],
): number {
  diorama.show(before);
  switch (event.type) {
    case 'place':
      return place(diorama, event, before);
    case 'move':
      return move(diorama, event, before);
    case 'attack':
      return attack(diorama, event, before, coming);
    case 'gauge':
      return gauge(diorama, event, before);
    case 'blast':
      diorama.effects.blast(event);
      diorama.speaker.play('blast');
      if (!diorama.effects.calm) diorama.debris.blow(before, event);
      return 220;
    case 'test':
      return test(diorama, event);
    case 'badge':
      return song(diorama, event);
    case 'power':
      return cuePower(diorama, event);
    case 'effect':
      return effect(diorama, event);
    case 'fall':
      return fall(diorama, event, before);
    case 'leave': {
      const token = diorama.models.get(event.token)?.token;
      return token ? slipAway(diorama, token) : 0;
    }
    case 'collapse':
      return collapse(diorama, event, before);
    case 'phase':
    case 'contest':
    case 'regroup':
    case 'note':
    case 'aside':
    case 'end':
      return 0;
  }
}
