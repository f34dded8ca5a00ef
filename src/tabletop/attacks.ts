// The look of each kind of attack. Each returns the milliseconds until it lands.

import { Graphics, type Sprite } from 'pixi.js';
import { distance, type Point } from '../core/geometry';
import { INCH } from '../core/inches';
import { bite, kick, spray, sting, stone } from './animal-attacks';
import { ahead, bearing, between } from './bearings';
import type { Effects } from './effects';
import { SIGNAL_COLOURS, TABLE_COLOURS } from './palette';
import type { Sound } from './sounds';
import { impact, type Drawing } from './strike';
import { arch, during, easeOut } from './tweens';

interface Look {
  readonly draw: Drawing;
  readonly sound: Sound;
  /** How it gets to its target. */
  readonly reach: 'beam' | 'shell' | 'drop' | 'touch';
}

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

const pulse: Drawing = (effects, strike) => {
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

const laser: Drawing = (effects, strike) => {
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

const grenade: Drawing = (effects, strike) => {
  const { from, to } = strike;
  const flight = 340;
  const size = Math.max(1.2, effects.pixel / 3);
  const height = distance(from, to) * 0.22;
  effects.flash(effects.pictures.sprite('table/glow', 0x000000), flight, (time, shadow) => {
    shadow.position.copyFrom(between(from, to, time));
    shadow.setSize(30 * size);
    shadow.alpha = 0.5;
  });
  effects.flash(missile(effects, 'grenade', { x: 28, y: -44 }), flight, (time, shell) => {
    const { x, y } = between(from, to, time);
    shell.position.set(x, y - height * arch(time));
    shell.scale.set(size * (1 + arch(time)));
    shell.rotation = 9 * time;
  });
  impact(effects, strike, SIGNAL_COLOURS.wary, flight);
  return flight;
};

const rocket: Drawing = (effects, strike) => {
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
  (count: number, colour: string): Drawing =>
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

const bomb: Drawing = (effects, { from, to }) => {
  const drop = 320;
  effects.flash(effects.pictures.sprite('fittings/bomb'), drop, (time, shell) => {
    shell.position.copyFrom(between(from, to, time));
    shell.scale.set(Math.max(1.4, effects.pixel / 3) * (2.4 - 1.6 * time * time));
    shell.rotation = Math.PI - 0.8 * (1 - time);
  });
  return drop;
};

const needle: Drawing = (effects, strike) => {
  const { from, to } = strike;
  effects.flash(missile(effects, 'juice-syringe', { x: 28, y: -76 }), 380, (time, syringe) => {
    syringe.position.copyFrom(between(from, to, 0.5 + 0.5 * easeOut(during(time, 0, 0.4))));
    syringe.scale.set(Math.max(1.3, effects.pixel / 2.5));
    syringe.rotation = bearing(from, to) + Math.PI / 2;
  });
  impact(effects, strike, SIGNAL_COLOURS.good, 150);
  return 160;
};

/** Jaws that snap shut on the target. */
const grab: Drawing = (effects, { from, to, hit }) => {
  const size = Math.max(1.1, effects.pixel / 4.5);
  effects.flash(effects.pictures.sprite('conditions/held'), 420, (time, jaws) => {
    jaws.position.copyFrom(to);
    jaws.rotation = bearing(from, to) + Math.PI / 2;
    jaws.scale.set(size * (2.2 - 1.4 * during(time, 0, 0.4) ** 2), size);
    jaws.alpha = (hit ? 1 : 0.55) * (1 - during(time, 0.7, 1));
  });
  return 180;
};

const ram: Drawing = (effects, { to }) => {
  const size = Math.max(1.2 * INCH, 22 * effects.pixel);
  const crash = new Graphics({ x: to.x, y: to.y }).star(0, 0, 9, size, size * 0.45, effects.random.angle());
  crash.fill(TABLE_COLOURS.paper).stroke({ color: TABLE_COLOURS.ink, width: size / 20, join: 'round' });
  crash.star(0, 0, 7, size * 0.55, size * 0.25).fill(SIGNAL_COLOURS.wary);
  effects.flash(crash, 340, (time) => {
    crash.scale.set(easeOut(during(time, 0, 0.3)));
    crash.alpha = 1 - during(time, 0.55, 1);
  });
  effects.spray(to, ['#a9b0b8', '#57545e', SIGNAL_COLOURS.wary], 8, 2 * INCH);
  return 120;
};

const LASER: Look = { draw: laser, sound: 'laser', reach: 'beam' };

const LOOKS = new Map<string, Look>([
  ['pulse', { draw: pulse, sound: 'pulse', reach: 'beam' }],
  ['grenade', { draw: grenade, sound: 'lob', reach: 'shell' }],
  ['rocket', { draw: rocket, sound: 'rocket', reach: 'shell' }],
  ['bomb', { draw: bomb, sound: 'lob', reach: 'drop' }],
  ['blade', { draw: slashes(1, '#e9fbff'), sound: 'slash', reach: 'touch' }],
  ['claw', { draw: slashes(3, '#ffd9c4'), sound: 'slash', reach: 'touch' }],
  ['graze', { draw: slashes(5, '#cfe6f7'), sound: 'slash', reach: 'touch' }],
  ['needle', { draw: needle, sound: 'click', reach: 'touch' }],
  ['grab', { draw: grab, sound: 'thud', reach: 'touch' }],
  ['ram', { draw: ram, sound: 'thud', reach: 'touch' }],
  ['bite', { draw: bite, sound: 'snap', reach: 'touch' }],
  ['sting', { draw: sting, sound: 'slash', reach: 'touch' }],
  ['kick', { draw: kick, sound: 'thud', reach: 'touch' }],
  ['spray', { draw: spray, sound: 'hiss', reach: 'shell' }],
  ['stone', { draw: stone, sound: 'lob', reach: 'shell' }],
]);

/** Any other look is drawn as a laser. */
export const lookOf = (name: string): Look => LOOKS.get(name) ?? LASER;
