// The look of each kind of attack. Each returns the milliseconds until it lands.

import { Graphics, type Sprite } from 'pixi.js';
import { distance, type Point } from '../core/geometry';
import { INCH } from '../core/inches';
import { ahead, bearing, between } from './bearings';
import type { Effects } from './effects';
import { SIGNAL_COLOURS, TABLE_COLOURS } from './palette';
import { arch, during, easeOut } from './tweens';

export interface Strike {
  readonly from: Point;
  /** Where it ends, which for a miss is wide of the target. */
  readonly to: Point;
  readonly hit: boolean;
  readonly beams: number;
}

type Look = (effects: Effects, strike: Strike) => number;

const PULSE = '#c6ff3d';
const BEAM_TIME = 110;

/** A bright line whose head races out, and whose tail follows after `linger`. */
function beam(effects: Effects, from: Point, to: Point, colour: string, delay: number, linger: number): void {
  const width = Math.max(4, 1.4 * effects.pixel);
  const ray = new Graphics({ rotation: bearing(from, to) });
  ray.rect(0, -width * 1.5, 1, width * 3).fill({ color: TABLE_COLOURS.ink, alpha: 0.25 });
  ray.rect(0, -width, 1, width * 2).fill(colour);
  ray.rect(0, -width / 3, 1, width / 1.5).fill('#ffffff');
  const duration = delay + linger + BEAM_TIME;
  effects.flash(ray, duration, (time) => {
    const head = effects.calm ? 1 : during(time * duration, delay, delay + BEAM_TIME);
    const tail = effects.calm ? 0 : during(time * duration, delay + linger, duration);
    ray.position.copyFrom(between(from, to, tail));
    ray.scale.x = (head - tail) * distance(from, to);
  });
}

function impact(effects: Effects, { to, hit }: Strike, colour: string, delay: number): void {
  if (hit) effects.glow(to, colour, 1.7 * INCH, 220, delay);
  else effects.glow(to, '#e8e0c8', 0.8 * INCH, 320, delay);
}

const pulse: Look = (effects, strike) => {
  const { from, to, beams } = strike;
  const across = bearing(from, to) + Math.PI / 2;
  // Far enough apart to be counted, at any zoom.
  const pitch = Math.max(24, 7 * effects.pixel);
  const stagger = Math.min(25, 70 / beams);
  for (let index = 0; index < beams; index++) {
    const aside = (index - (beams - 1) / 2) * pitch;
    beam(effects, ahead(from, across, aside / 2), ahead(to, across, aside), PULSE, index * stagger, 240);
  }
  effects.glow(from, PULSE, INCH, 200);
  impact(effects, strike, PULSE, BEAM_TIME);
  return BEAM_TIME + 30;
};

const laser: Look = (effects, strike) => {
  beam(effects, strike.from, strike.to, SIGNAL_COLOURS.danger, 0, 170);
  effects.glow(strike.from, '#ffb199', INCH, 160);
  impact(effects, strike, '#ffb199', BEAM_TIME);
  return BEAM_TIME + 20;
};

/** The carried picture of a weapon, sent flying. Its art is drawn at a model's right hand. */
function missile(effects: Effects, gear: string, grip: Point): Sprite {
  const sprite = effects.pictures.sprite(`gear/${gear}`);
  sprite.pivot.copyFrom(grip);
  return sprite;
}

const grenade: Look = (effects, strike) => {
  const { from, to } = strike;
  const flight = 340;
  const size = Math.max(1.2, effects.pixel / 3);
  const height = distance(from, to) * 0.22;
  effects.flash(effects.pictures.sprite('table/glow', 0x000000), flight, (time, shadow) => {
    shadow.position.copyFrom(between(from, to, time));
    shadow.setSize(30 * size);
    shadow.alpha = 0.5;
  });
  effects.flash(missile(effects, 'grenade', { x: 28, y: -44 }), flight, (time, bomb) => {
    const { x, y } = between(from, to, time);
    bomb.position.set(x, y - height * arch(time));
    bomb.scale.set(size * (1 + arch(time)));
    bomb.rotation = 9 * time;
  });
  impact(effects, strike, SIGNAL_COLOURS.wary, flight);
  return flight;
};

const rocket: Look = (effects, strike) => {
  const { from, to } = strike;
  const flight = 280;
  const puffs = 12;
  for (let puff = 0; puff < puffs; puff++) {
    const at = between(from, to, puff / puffs);
    effects.glow(at, '#f1ede4', INCH, 450, flight * Math.sqrt(puff / puffs));
    effects.glow(at, SIGNAL_COLOURS.fire, 0.8 * INCH, 90, flight * Math.sqrt(puff / puffs));
  }
  effects.flash(missile(effects, 'rocket-launcher', { x: 28, y: -20 }), flight, (time, shell) => {
    shell.position.copyFrom(between(from, to, time * time));
    shell.scale.set(Math.max(1, effects.pixel / 4), Math.max(0.7, effects.pixel / 6));
    shell.rotation = bearing(from, to) + Math.PI / 2;
  });
  impact(effects, strike, SIGNAL_COLOURS.wary, flight);
  return flight;
};

/** Crescents swept across the target. */
const slashes =
  (count: number, colour: string): Look =>
  (effects, { from, to, hit }) => {
    const cuts = new Graphics({ x: to.x, y: to.y });
    for (let cut = 0; cut < count; cut++) {
      const x = (cut - (count - 1) / 2) * 26 - 14;
      cuts
        .moveTo(x, -65)
        .quadraticCurveTo(x + 60, 0, x, 65)
        .quadraticCurveTo(x + 26, 0, x, -65);
      cuts.fill(colour).stroke({ color: TABLE_COLOURS.ink, width: 3, alpha: 0.7 });
    }
    const size = Math.max(1, effects.pixel / 4.5);
    effects.flash(cuts, 360, (time) => {
      const swing = easeOut(during(time, 0.1, 0.5));
      cuts.rotation = bearing(from, to) - 0.9 + 1.3 * swing;
      cuts.scale.set(size * swing);
      cuts.alpha = (hit ? 1 : 0.55) * (1 - during(time, 0.6, 1));
    });
    return 160;
  };

export const HAND_TO_HAND: ReadonlyMap<string, Look> = new Map([
  ['blade', slashes(1, '#e9fbff')],
  ['claw', slashes(3, '#ffd9c4')],
]);

const SHOTS = new Map(Object.entries({ pulse, laser, grenade, rocket }));

/** A look that the board does not know is drawn as a laser. */
export const lookOf = (name: string): Look => HAND_TO_HAND.get(name) ?? SHOTS.get(name) ?? laser;
