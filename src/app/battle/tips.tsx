// The few things that a first battle teaches, each when it first matters, until it is dismissed.

import { signal, useComputed } from '@preact/signals';
import { orNothing } from '../or-nothing';
import type { Controls } from './controls';

const KEPT_AS = 'hivefront.tips';

interface Tip {
  readonly title: string;
  readonly text: string;
  matters(controls: Controls): boolean;
}

const wants = ({ orders }: Controls) => orders.value?.option.value?.wants;

/** The first that matters is shown. */
const TIPS: readonly Tip[] = [
  {
    title: 'Setting up',
    text: 'The pale models show where this unit would stand. Move them if you like, then set them down.',
    matters: (controls) => wants(controls) === 'places',
  },
  {
    title: 'Look before you move',
    text:
      'As you drag, tags show whom you could hit from there. Pink arrows show who could hit you: filled if ' +
      'from where they stand, hollow if after a move.',
    matters: (controls) => wants(controls) === 'paths' && !controls.stage.ofCharacters,
  },
  {
    title: 'One creature at a time',
    text:
      'Pick what it does from the list. Point at a target for the exact odds, and click: it walks up first if ' +
      'it must.',
    matters: ({ orders, stage }) => stage.ofCharacters && orders.value?.prompt.actors.length === 1,
  },
  {
    title: 'Know the odds',
    text: 'The whole unit attacks the model that you pick. If it falls, those yet to attack pick another.',
    matters: (controls) => wants(controls) === 'target' && controls.orders.value!.divisible,
  },
  {
    title: 'An interrupt',
    text: 'Play has stopped for your answer. Whoever it concerns is marked on the board.',
    matters: ({ orders }) => orders.value?.prompt.actors.length === 0,
  },
  {
    title: 'Size up the enemy',
    text: 'The Inspect button shows any model’s reach, sight and odds. Help lists the keys.',
    matters: ({ orders, stage }) => orders.value !== null && stage.scene.value.turn > 1,
  },
];

const dismissed = signal<readonly string[]>(
  orNothing(() => localStorage.getItem(KEPT_AS))?.split('\n') ?? [],
);

function keep(titles: readonly string[]): void {
  dismissed.value = titles;
  orNothing(() => localStorage.setItem(KEPT_AS, titles.join('\n')));
}

export const showTipsAgain = (): void => keep([]);

export function Tips({ controls }: { controls: Controls }) {
  const tip = useComputed(() =>
    TIPS.find((one) => !dismissed.value.includes(one.title) && one.matters(controls)),
  ).value;
  return (
    tip && (
      <section class="tip" aria-label="Tip">
        <p>
          <strong>{tip.title}.</strong> {tip.text}
        </p>
        <div class="row">
          <button onClick={() => keep([...dismissed.value, tip.title])}>Got it</button>
          <button onClick={() => keep(TIPS.map(({ title }) => title))}>No more tips</button>
        </div>
      </section>
    )
  );
}
