// How animals fight. Each thing is drawn pointing right, and turned to face its target.

import { Graphics } from 'pixi.js';
import { distance } from '../core/geometry';
import { INCH } from '../core/inches';
import { ahead, bearing, between } from './bearings';
import type { Effects } from './effects';
import { SIGNAL_COLOURS, TABLE_COLOURS, TERRAIN_COLOURS } from './palette';
import { impact, type Drawing, type Strike } from './strike';
import { arch, during, easeOut } from './tweens';

const OUTLINE = { color: TABLE_COLOURS.ink, width: 4, join: 'round' } as const;
const VENOM = '#b6f04a';
const BLOW_TIME = 460;
const LANDING = 0.35;

const sizeOf = (effects: Effects): number => Math.max(1, effects.pixel / 3.5);

const fading = ({ hit }: Strike, time: number): number => (hit ? 1 : 0.55) * (1 - during(time, 0.7, 1));

export const bite: Drawing = (effects, strike) => {
  const [size, angle] = [sizeOf(effects), bearing(strike.from, strike.to)];
  for (const side of [-1, 1]) {
    const jaw = new Graphics({ rotation: angle, scale: { x: size, y: size * side } });
    [-30, -10, 10, 30].forEach((middle, tooth) => {
      const x = middle + 4 * side;
      jaw.poly([x - 10, 24, x, tooth % 3 ? 4 : -8, x + 10, 24]);
      jaw.fill('#ffffff').stroke(OUTLINE);
    });
    jaw.moveTo(-50, 20).lineTo(50, 20).quadraticCurveTo(0, 58, -50, 20).fill('#e5485a').stroke(OUTLINE);
    effects.flash(jaw, BLOW_TIME, (time) => {
      const gape = 48 * size * (1 - during(time, 0, LANDING) ** 3);
      jaw.position.copyFrom(ahead(strike.to, angle + (side * Math.PI) / 2, gape));
      jaw.alpha = fading(strike, time);
    });
  }
  return BLOW_TIME * LANDING;
};

/** Something that is driven from the attacker into the target. */
const thrust =
  (colour: string, draw: (thing: Graphics) => void): Drawing =>
  (effects, strike) => {
    const { from, to } = strike;
    const thing = new Graphics({ rotation: bearing(from, to), scale: sizeOf(effects) });
    draw(thing);
    impact(effects, strike, colour, BLOW_TIME * LANDING);
    effects.flash(thing, BLOW_TIME, (time) => {
      thing.position.copyFrom(between(from, to, 0.3 + 0.7 * during(time, 0, LANDING) ** 2));
      thing.alpha = fading(strike, time);
    });
    return BLOW_TIME * LANDING;
  };

export const sting = thrust(VENOM, (barb) => {
  barb.poly([8, 0, -52, -13, -52, 13]).fill(TABLE_COLOURS.paper).stroke(OUTLINE);
  barb.regularPoly(-62, 0, 18, 6).fill('#6a2f9c').stroke(OUTLINE);
  barb.circle(18, 0, 8).fill(VENOM).stroke(OUTLINE);
});

export const kick = thrust(SIGNAL_COLOURS.wary, (feet) => {
  for (const y of [-20, 20]) {
    feet.ellipse(-22, y, 34, 16).fill(TABLE_COLOURS.paper).stroke(OUTLINE);
    feet
      .ellipse(-29, y, 15, 7)
      .circle(-4, y - 5, 4)
      .circle(-4, y + 5, 4)
      .fill('#e5849a');
    feet.rect(-90, y - 3, 24, 6).fill('#ffffff');
  }
});

export const spray: Drawing = (effects, strike) => {
  const { from, to } = strike;
  const [size, flight, drops] = [sizeOf(effects), 520, 14];
  for (let index = 0; index < drops; index++) {
    const end = ahead(to, effects.random.angle(), 50 * size * effects.random.between(0, 1));
    const drop = new Graphics({ rotation: bearing(from, end) }).ellipse(0, 0, 14, 8);
    drop.fill(index % 3 ? VENOM : '#f4ff9a').stroke({ ...OUTLINE, width: 2.5 });
    const start = (0.35 * index) / drops;
    effects.flash(drop, flight, (time) => {
      const gone = easeOut(during(time, start, start + 0.5));
      drop.position.copyFrom(between(from, end, gone));
      drop.scale.set(size * Math.sqrt(gone));
      drop.alpha = 1 - during(time, 0.8, 1);
    });
  }
  impact(effects, strike, VENOM, flight / 2);
  return flight / 2;
};

export const stone: Drawing = (effects, strike) => {
  const { from, to } = strike;
  const flight = 360;
  const pebble = new Graphics().poly([-20, -8, -6, -19, 15, -14, 21, 5, 6, 18, -15, 13]);
  pebble.fill(TERRAIN_COLOURS.rock).stroke(OUTLINE).circle(-2, -3, 7).fill('#c4c9d0');
  effects.flash(pebble, flight, (time) => {
    const { x, y } = between(from, to, time);
    pebble.position.set(x, y - Math.min(2 * INCH, 0.2 * distance(from, to)) * arch(time));
    pebble.scale.set(sizeOf(effects) * (1 + 0.5 * arch(time)));
    pebble.rotation = 8 * time;
  });
  impact(effects, strike, SIGNAL_COLOURS.wary, flight);
  return flight;
};
