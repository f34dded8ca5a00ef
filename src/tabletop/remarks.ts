// What is said over a model: damage, the outcome of a test, a new condition, a ManDroid's song.

import { Container } from 'pixi.js';
import { INCH } from '../core/inches';
import { signed } from '../core/words';
import type { BadgeEvent, EffectEvent, GaugeEvent, TestEvent } from '../table/events';
import { findInScene, type Scene } from '../table/scene';
import { badgePicture, isAnimal } from './art';
import { overhead } from './bearings';
import type { Diorama } from './diorama';
import { extraGaugeColour } from './gauge';
import { bubble, outlined } from './labels';
import { SIGNAL_COLOURS, TABLE_COLOURS, TERRAIN_COLOURS } from './palette';
import { arch } from './tweens';

const { good, wary } = SIGNAL_COLOURS;
const { paper } = TABLE_COLOURS;

const JINGLES = [
  '♪ Howdy, pal, how do you do?\nI have brought a hug for you! ♪',
  '♪ Two arms, two legs, a normal face,\nI’m from the normal human race! ♪',
  '♪ Tick-a-tock, don’t run away,\nwe’ll be close, as of today! ♪',
];

/** The words for a pass and for a failure, and whether they are said over the other token concerned. */
const VERDICTS: Readonly<Record<string, readonly [passed: string, failed: string, overOther: boolean]>> = {
  heal: ['Healed', 'No better', true],
  repair: ['Repaired', 'Still broken', true],
  hold: ['Holds on', 'Loses its grip', false],
  leap: ['Leaps clear!', 'Too slow!', false],
  wave: ['It takes hold', 'It fizzles', false],
  push: ['Knocked down', 'Stands firm', true],
};

export function gauge(diorama: Diorama, event: GaugeEvent, before: Scene): number {
  const { target, change, absorbed } = event;
  const { effects } = diorama;
  const thing = findInScene(before, target);
  if (!thing) return 0;
  const number = change === 0 ? '0' : signed(change);
  const place = thing.gauges.findIndex(({ label }) => label === event.gauge);
  if (place > 0 && 'art' in thing && isAnimal(thing.art)) {
    // Any gauge but the first is named, so that wear is not taken for a wound.
    const words = `${number} ${event.gauge}`;
    if (change !== 0)
      effects.announce('gauge', outlined(words, extraGaugeColour(place), 14), overhead(thing), 900);
    return 0;
  }
  const colour = change > 0 ? good : change < 0 ? '#ffe3dc' : paper;
  const words = new Container({ children: [outlined(number, colour, 22)] });
  if (absorbed > 0) words.addChild(outlined(`${absorbed} absorbed`, '#bfe0ff', 12)).y = 16;
  effects.say(words, overhead(thing), 1000, absorbed > 0 ? 46 : 34);
  if (change > 0) {
    effects.glow('radius' in thing ? thing : overhead(thing), good, 3 * INCH, 600);
    diorama.speaker.play('mend');
  }
  if (change >= 0) return 0;
  if ('kind' in thing) effects.spray(overhead(thing), [TERRAIN_COLOURS[thing.kind]], 5, INCH);
  diorama.animate(target, 140, (time) => ({ flushed: true, lunge: -12 * arch(time) }));
  return 0;
}

export function test({ models, effects }: Diorama, event: TestEvent): number {
  const { token, other, what, passed, verdict } = event;
  const tester = models.get(token)?.token;
  if (!tester || verdict === '') return 0;
  if (what === 'hesitation') {
    if (!passed) effects.say(bubble(' ? ', wary, 20), overhead(tester), 800, 0);
    return passed ? 0 : 100;
  }
  const [pass, failure, overOther] = VERDICTS[what] ?? ['Passes', 'Fails', false];
  const subject =
    (overOther && !verdict && other !== undefined ? models.get(other)?.token : undefined) ?? tester;
  // Under the model, as a number may be about to rise over it.
  const foot = { x: subject.x, y: subject.y + subject.radius };
  effects.say(bubble(verdict ?? (passed ? pass : failure), passed ? good : paper, 13, true), foot, 1000, 0);
  return 200;
}

/** The badge of a condition swells over whoever comes under it, and shrinks away when it ends. */
export function effect({ effects }: Diorama, { what, on, tokens }: EffectEvent): number {
  for (const token of tokens) {
    effects.flash(effects.pictures.sprite(badgePicture(what)), 600, (time, badge) => {
      badge.position.copyFrom(token);
      badge.setSize(Math.max(INCH, 26 * effects.pixel) * (on ? 0.5 + 0.7 * time : 1 - time));
      badge.alpha = 1 - time ** 3;
    });
  }
  return on && tokens.length > 0 ? 100 : 0;
}

export function song({ models, effects, speaker }: Diorama, { tokens, badge, on }: BadgeEvent): number {
  // One sings for all that wake together, so that the words can be read.
  const singer = tokens.map((id) => models.get(id)?.token).find((token) => token?.art === 'mandroid');
  if (!on || badge !== 'awake' || !singer) return 0;
  effects.announce('song', bubble(effects.random.pick(JINGLES), paper, 14), overhead(singer), 2400);
  speaker.play('jingle');
  return 500;
}
