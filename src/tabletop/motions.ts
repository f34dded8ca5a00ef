// How models get from one place to another. Each returns the milliseconds until they are there.

import { clamp, type Point } from '../core/geometry';
import { INCH } from '../core/inches';
import type { MoveEvent, PlaceEvent } from '../table/events';
import type { Scene, Token } from '../table/scene';
import { isAnimal } from './art';
import { along, between, wayLength } from './bearings';
import type { Diorama } from './diorama';
import type { Pose } from './model';
import { isFlying } from './stance';
import { arch, during, easeInOut, easeOut } from './tweens';

const DUST = '#e8e0c8';
const PLACE_TIME = 300;
const DRIVES = new Set(['drive', 'fly', 'ram', 'onward']);
const AIRBORNE = new Set(['fly', 'jump', 'leap']);
/** Milliseconds to the inch. */
const PACES: Readonly<Record<string, number>> = {
  walk: 55,
  heel: 30,
  ram: 26,
  onward: 30,
  drive: 34,
  fly: 26,
};
const RUNNING_PACE = 36;

type Arrival = (time: number, was: Token, token: Token) => Pose;

const glide: Arrival = (time, was, token) => ({
  at: between(was, token, easeInOut(time)),
  z: was.z + (token.z - was.z) * easeInOut(time),
});

const ARRIVALS: Readonly<Record<string, Arrival>> = {
  shift: glide,
  carried: glide,
  ashore: glide,
  land: glide,
  'take-off': glide,
  leap: (time, was, token) => ({ at: between(was, token, time), lift: 0.5 * arch(time) }),
  shove: (time, was, token) => ({ at: between(was, token, easeOut(time)), heading: 7 * easeOut(time) }),
  fall: (time, was, token) => ({
    ...glide(time, was, token),
    lift: 0.5 * (1 - time * time),
    heading: 6 * time,
  }),
  warp: (time, was, token) => ({
    at: time < 0.5 ? was : token,
    size: Math.abs(1 - 2 * time),
    heading: 14 * time,
  }),
  summon: (time) => ({ size: easeOut(time), heading: 9 * easeOut(time) }),
};

export function place(diorama: Diorama, { tokens, how }: PlaceEvent, before: Scene): number {
  const { models, effects } = diorama;
  const arrival = ARRIVALS[how];
  tokens.forEach((token, index) => {
    if (token.fallen) return;
    const was = models.get(token.id)?.token ?? token;
    const start = (0.5 * index) / tokens.length;
    const lowered: Arrival = (time) => ({ lift: 1 - during(time, start, start + 0.5) ** 2 });
    models.put(token, before);
    diorama.animate(token.id, PLACE_TIME, (time) => (arrival ?? lowered)(time, was, token));
    if (was.z !== token.z) effects.glow(token, DUST, 4 * token.radius, 400, was.z > token.z ? PLACE_TIME : 0);
  });
  diorama.speaker.play(how === 'take-off' || how === 'land' ? 'engine' : 'click');
  // The next unit need not wait for this one to be set down.
  return arrival ? PLACE_TIME : PLACE_TIME / 3;
}

/** It leaves the table alive. */
export function slipAway(diorama: Diorama, token: Token): number {
  diorama.effects.glow(token, DUST, 3 * token.radius, 600, PLACE_TIME / 3);
  diorama.animate(token.id, PLACE_TIME, (time) => ({ size: 1 - time * time, lunge: token.radius * time }));
  return PLACE_TIME;
}

/** Dust rises behind a vehicle on the ground, and loose bricks are thrown out of its way. */
function churn(
  diorama: Diorama,
  vehicle: Token,
  way: readonly Point[],
  duration: number,
  scene: Scene,
): void {
  const length = wayLength(way);
  let done = 0;
  diorama.tweens.run(duration, (time) => {
    for (; time < 1 && done <= length * time; done += vehicle.radius) {
      const { at } = along(way, done);
      diorama.effects.glow(at, DUST, 1.5 * vehicle.radius, 380);
      diorama.debris.blow(scene, { ...at, radius: 1.2 * vehicle.radius });
    }
  });
}

export function move(diorama: Diorama, { strides, how }: MoveEvent, before: Scene): number {
  const walks = strides.flatMap(({ token: id, path }) => {
    const token = diorama.models.get(id)?.token;
    return token ? [{ token, way: [token, ...path], length: wayLength([token, ...path]) }] : [];
  });
  const longest = Math.max(0, ...walks.map(({ length }) => length));
  if (longest === 0) return 0;
  // One drive may come in several stretches, which must join without slowing.
  const driven = DRIVES.has(how) && !walks.some(({ token }) => isAnimal(token.art));
  const unhurried = (longest / INCH) * (PACES[how] ?? RUNNING_PACE);
  const duration = driven ? unhurried : clamp(unhurried, 150, 400);
  if (driven) diorama.speaker.play('engine');
  for (const { token, way, length } of walks) {
    if (driven && !isFlying(token) && !diorama.effects.calm) churn(diorama, token, way, duration, before);
    diorama.animate(token.id, duration, (time) => {
      const gone = length * (driven ? time : easeInOut(time));
      const { at, heading } = along(way, gone);
      if (driven) return { at, heading, gait: Math.sin(gone / 45) };
      if (AIRBORNE.has(how)) return { at, heading, lift: 0.45 * arch(time) };
      const gait = Math.sin(gone / 28 + token.id) * arch(time);
      return {
        at,
        heading: heading === undefined ? heading : heading + 0.2 * gait,
        lift: 0.08 * Math.abs(gait),
      };
    });
  }
  return duration;
}
