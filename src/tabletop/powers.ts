// The look of each power, and of each stage of casting it.

import type { Point } from '../core/geometry';
import type { PowerEvent } from '../table/events';
import { powerPicture } from './art';
import { ahead, bearing, between, overhead } from './bearings';
import type { Diorama } from './diorama';
import { caption } from './labels';
import { SIGNAL_COLOURS, TABLE_COLOURS } from './palette';
import { emblems, fumes, lightning, portal, ripples, spanOf, SPELL_TIME, tether } from './power-motions';
import type { Motion, Spell } from './power-motions';
import type { Sound } from './sounds';
import { arch, during, easeOut } from './tweens';

type Look = readonly [colour: string, sound: Sound, ...motions: Motion[]];

const TURN = 2 * Math.PI;
const arrived = (time: number): number => easeOut(during(time, 0, 0.4));

/** A spot at `angle` from the target, `spans` outside its base. */
const about = (spell: Spell, angle: number, spans: number): Point =>
  ahead(spell.to, angle, spell.to.radius + spans * spanOf(spell));

const above = (spell: Spell, spans: number): Point => about(spell, -TURN / 4, spans);

const straight = tether(() => 0);
const jagged = tether((step) => 0.16 * Math.sin(step * 2.3));
const wavy = (height: number): Motion => tether((step, time) => height * Math.sin(step * 0.7 - time * 22));

const stamp = emblems(1, ({ to }, time) => ({ at: to, size: 3 - 1.7 * arrived(time) }));
const slap = emblems(1, ({ from, to }, time) => ({
  at: between(from, to, arrived(time)),
  size: 1.5,
  turn: -1.1 + 1.7 * during(time, 0.32, 0.44),
}));
const plant = emblems(1, (spell, time) => ({ at: above(spell, 1.6 - 1.5 * arrived(time)), size: 1.4 }));
const rub = emblems(1, ({ to }, time) => ({
  at: ahead(to, -0.5, to.radius * Math.sin(time * 26)),
  size: 1.4,
}));
const heave = emblems(1, (spell, time) => ({
  at: above(spell, 0.5 * Math.abs(Math.sin(time * 9)) - 0.3),
  size: 1.5,
}));
const spin = (end: 'from' | 'to'): Motion =>
  emblems(1, (spell, time) => ({ at: spell[end], size: 1.5 * Math.sqrt(arch(time)), turn: 11 * time }));
const closeIn = (count: number, twist: number): Motion =>
  emblems(count, (spell, time, share) => {
    const angle = share * TURN + twist * time;
    return { at: about(spell, angle, 1.7 - 1.55 * arrived(time)), size: 0.62, turn: angle };
  });
const spreadOut = (count: number, twist: number): Motion =>
  emblems(count, (spell, time, share) => ({
    at: about(spell, share * TURN + twist * time, 1.2 * easeOut(time)),
    size: 0.7,
  }));
const procession = (count: number): Motion =>
  emblems(count, ({ from, to }, time, share) => ({
    at: between(from, to, during(time, share * 0.4, share * 0.4 + 0.55)),
    size: 1.2 - share * 0.6,
    turn: bearing(from, to),
  }));
const circling = emblems(2, (spell, time, share) => {
  const angle = (share + time) * TURN;
  return { at: about(spell, angle, 0.7), turn: angle + TURN / 4 };
});
const loom = emblems(1, ({ from }, time) => ({ at: from, size: 2.4 * arrived(time) }));

const POWER_LOOKS: ReadonlyMap<string, Look> = new Map<string, Look>([
  ['negate', ['#ff8d84', 'fizzle', jagged, stamp]],
  ['playful-slap', ['#ff9ec7', 'hex', ripples('to', 0.2, 1.4), slap]],
  ['hardened-carapace', ['#5fe8d4', 'boon', straight, closeIn(6, 0)]],
  ['black-flagg', ['#c6ff3d', 'hex', fumes('#15121a'), plant]],
  ['mystik-extinguish', ['#ffd23f', 'fizzle', straight, fumes('#d8d4cc'), plant]],
  ['steel-muscle', ['#ffcf3f', 'boon', straight, ripples('to', 0.4, 1.6), heave]],
  ['biomechanical-wave', ['#5fe6ff', 'hex', wavy(0.4), wavy(-0.4), procession(1)]],
  ['eraser', ['#ffb8d6', 'fizzle', straight, rub]],
  ['mystik-shroud', ['#cfc6f5', 'boon', fumes('#b3a5f2'), closeIn(4, 4)]],
  ['kinetic-push', ['#ffb347', 'hex', ripples('from', 0.3, 1.5), straight, procession(5)]],
  ['ddt-short-term-memory-loss', ['#d9f27a', 'hex', fumes('#eaff8a'), spreadOut(5, 1)]],
  ['hive-mind-protection', ['#9ff3ff', 'boon', straight, ripples('to', 0.3, 2.2), spreadOut(8, 0)]],
  ['warp', ['#c5a5ff', 'rift', portal('from'), portal('to'), spin('from'), spin('to')]],
  ['hive-intrusion', ['#d4ff6e', 'gather', ripples('from', 0.5, 9), loom]],
  ['summon-astral-swarm', ['#c9f7ff', 'rift', portal('to'), spreadOut(7, 5)]],
  ['mind-control', ['#ff7fcb', 'hex', wavy(0.15), ripples('to', 2, 0.3), spin('to')]],
  ['psykik-armageddon', ['#ff9d5c', 'blast', ripples('from', 0.5, 22), lightning(14), loom]],
  ['nullify', ['#b9cdea', 'fizzle', straight, ripples('to', 2, 0.2), stamp]],
  ['steel-skin', ['#e3e9f0', 'boon', straight, closeIn(8, 1.5)]],
  ['summon-astralshark', ['#8fc6ff', 'rift', portal('to'), ripples('to', 0.5, 2), circling]],
  ['create-weapon', ['#ffe98a', 'boon', straight, ripples('to', 0.2, 1.4), plant]],
  ['detox', ['#c9f7ff', 'mend', straight, ripples('to', 1.5, 0.3), plant]],
  ['earth-meld', ['#d9b184', 'rift', straight, fumes('#9a6a3c'), stamp]],
  ['flight-5', ['#dff1ff', 'boon', straight, circling]],
  ['heal', ['#ffb8c0', 'mend', straight, spreadOut(5, 1)]],
  ['magic-strike', ['#d9b3ff', 'hex', jagged, procession(1)]],
  ['magical-exoskeleton', ['#5fe8d4', 'boon', straight, closeIn(6, 1)]],
  ['plant-growth', ['#b6f07a', 'boon', straight, ripples('to', 0.3, 2), heave]],
  ['plant-meld', ['#9fe07a', 'rift', straight, closeIn(7, 3)]],
  ['sticky-feet', ['#ffd98a', 'boon', straight, plant]],
  ['subdue-anger', ['#bfe0ff', 'mend', wavy(0.15), ripples('to', 1.8, 0.3), plant]],
  ['water-walk', ['#9fe0ff', 'boon', straight, ripples('to', 0.3, 1.8), heave]],
  ['odor', ['#d4e87a', 'hiss', fumes('#b6d93c'), spreadOut(4, 0.5)]],
  ['pheromone', ['#ffb3dc', 'hex', fumes('#ff8fcb'), procession(3)]],
  ['call-swarm', ['#ffe07a', 'gather', ripples('from', 0.5, 3), closeIn(9, 4)]],
  ['camouflage', ['#c4e09a', 'hiss', closeIn(7, 2)]],
  ['healing', ['#c4f5ad', 'mend', straight, ripples('to', 0.2, 1.4), plant]],
  ['foresight', ['#d9c4ff', 'gather', ripples('from', 0.5, 6), loom]],
]);

const UNKNOWN: Look = ['#e2c8ff', 'hex', straight, ripples('to', 0.2, 1.5)];

/** Returns the milliseconds until it takes effect. */
export function cuePower({ models, effects, speaker }: Diorama, event: PowerEvent): number {
  const from = models.get(event.token)?.token;
  if (!from) return 0;
  const { name, look, stage, target, at } = event;
  const to = (target === null ? undefined : models.get(target)?.token) ?? (at ? { ...at, radius: 0 } : from);
  const [colour, sound, ...motions] = POWER_LOOKS.get(look) ?? UNKNOWN;
  const spell = { effects, from, to, colour, emblem: powerPicture(look) };
  const act = (words: string, card: string, heard: Sound, shown: readonly Motion[], as = spell): void => {
    for (const motion of shown) motion(as);
    speaker.play(heard);
    const note = caption(words, card, effects.pictures.sprite(spell.emblem), stage === 'negated');
    const { x, y } = overhead(from);
    effects.announce(from.id, note, { x, y: y - spanOf(spell) * 1.1 }, 1.6 * SPELL_TIME);
  };
  switch (stage) {
    case 'declared':
      act(`Casting ${name}…`, TABLE_COLOURS.paper, 'gather', [ripples('from', 1.8, 0.3)]);
      return SPELL_TIME / 2;
    case 'answer':
      act(`Answers with ${name}!`, colour, sound, motions);
      return SPELL_TIME * 0.7;
    case 'cast':
      act(name, colour, sound, motions);
      return SPELL_TIME * 0.45;
    case 'negated': {
      const undone = { ...spell, to: from, colour: SIGNAL_COLOURS.danger, emblem: powerPicture('negate') };
      act(`${name} is negated`, '#cfcbd6', 'fizzle', [fumes('#77737d'), stamp], undone);
      return SPELL_TIME * 0.6;
    }
  }
}
