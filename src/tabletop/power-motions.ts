// The motions from which the look of each power is put together.

import { Graphics } from 'pixi.js';
import { distance, type Circle, type Point } from '../core/geometry';
import { INCH } from '../core/inches';
import { ahead, bearing, between } from './bearings';
import type { Effects } from './effects';
import { TABLE_COLOURS } from './palette';
import { arch, during, easeOut } from './tweens';

export interface Spell {
  readonly effects: Effects;
  readonly from: Circle;
  /** The target, the spot aimed at, or else the caster. */
  readonly to: Circle;
  readonly colour: string;
  readonly emblem: string;
}

export type Motion = (spell: Spell) => void;

interface Placing {
  readonly at: Point;
  /** 1 is a size that reads at any zoom. */
  readonly size?: number;
  readonly turn?: number;
}

export const SPELL_TIME = 1000;

/** A length that is about an inch from close by, and can still be seen from afar. */
export const spanOf = ({ effects }: Spell): number => Math.max(1.1 * INCH, 30 * effects.pixel);

const fading = (time: number): number => during(time, 0, 0.08) * (1 - during(time, 0.78, 1));

/** Copies of the emblem, each moved by `place`. `share` tells them apart, from 0 up to 1. */
export const emblems =
  (count: number, place: (spell: Spell, time: number, share: number) => Placing): Motion =>
  (spell) => {
    for (let index = 0; index < count; index++) {
      spell.effects.flash(spell.effects.pictures.sprite(spell.emblem), SPELL_TIME, (time, sprite) => {
        const { at, size = 1, turn = 0 } = place(spell, time, index / count);
        sprite.position.copyFrom(at);
        sprite.setSize(size * spanOf(spell));
        sprite.rotation = turn;
        sprite.alpha = fading(time);
      });
    }
  };

/** Rings that spread from one radius to another, both in spans. */
export const ripples =
  (end: 'from' | 'to', first: number, last: number): Motion =>
  (spell) => {
    const { effects, colour } = spell;
    const { x, y } = spell[end];
    const widest = Math.max(first, last);
    for (const start of [0, 0.15, 0.3]) {
      const ring = new Graphics({ x, y }).circle(0, 0, widest * spanOf(spell));
      ring.stroke({ color: colour, width: (3 + widest / 2) * effects.pixel });
      effects.flash(ring, SPELL_TIME, (time) => {
        const age = during(time, start, start + 0.7);
        ring.scale.set((first + (last - first) * easeOut(age)) / widest);
        ring.alpha = age > 0 ? 1 - age * age : 0;
      });
    }
  };

function strand({ effects, colour }: Spell, way: (time: number) => Point[]): void {
  effects.flash(new Graphics(), SPELL_TIME, (time, line) => {
    const points = way(time);
    const width = Math.max(6, 3 * effects.pixel);
    line
      .clear()
      .poly(points, false)
      .stroke({ color: TABLE_COLOURS.ink, width: width * 1.8, alpha: 0.4, join: 'bevel' });
    line.poly(points, false).stroke({ color: colour, width, join: 'bevel' });
    line.alpha = fading(time);
  });
}

/** A line that reaches from caster to target, swung aside by `sway` spans at each step along it. */
export const tether =
  (sway: (step: number, time: number) => number): Motion =>
  (spell) => {
    const { from, to } = spell;
    const steps = Math.min(120, Math.ceil((7 * distance(from, to)) / spanOf(spell)));
    if (steps === 0) return;
    const across = bearing(from, to) + Math.PI / 2;
    strand(spell, (time) =>
      Array.from({ length: steps + 1 }, (_, step) => {
        const spot = between(from, to, (step / steps) * during(time, -0.01, 0.3));
        return ahead(spot, across, spanOf(spell) * sway(step, time) * Math.min(1, step / 3));
      }),
    );
  };

/** Jagged bolts in every direction, `reach` spans long. */
export const lightning =
  (reach: number): Motion =>
  (spell) => {
    const { effects, from } = spell;
    for (let bolt = 0; bolt < 9; bolt++) {
      const way = Array.from({ length: 12 }, (_, step) =>
        ahead(
          from,
          bolt * 0.7 + effects.random.between(-0.5, 0.5) / Math.sqrt(1 + step),
          (step * reach * spanOf(spell)) / 11,
        ),
      );
      strand(spell, (time) => way.slice(0, 2 + Math.round(10 * during(time, 0, 0.4))));
    }
  };

/** A cloud that rolls from the caster and gathers about the target. */
export const fumes =
  (colour: string): Motion =>
  (spell) => {
    const { effects, from, to } = spell;
    const span = spanOf(spell);
    for (let puff = 0; puff < 12; puff++) {
      const share = puff / 12;
      effects.glow(between(from, to, share), colour, span * (0.5 + share), 600, 260 * share);
      if (puff % 2) effects.glow(ahead(to, puff, to.radius + span * 0.3), colour, span * 1.6, 750, 250);
    }
  };

/** A dark hole that opens and shuts. */
export const portal =
  (end: 'from' | 'to'): Motion =>
  (spell) => {
    const { x, y } = spell[end];
    const hole = new Graphics({ x, y }).star(0, 0, 14, spanOf(spell), spanOf(spell) * 0.84);
    hole
      .fill({ color: '#1d1040', alpha: 0.7 })
      .stroke({ color: spell.colour, width: 2.5 * spell.effects.pixel });
    spell.effects.flash(hole, SPELL_TIME, (time) => {
      hole.scale.set(Math.sqrt(arch(time)));
      hole.rotation = -3 * time;
    });
  };
