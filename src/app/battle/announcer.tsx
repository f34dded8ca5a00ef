// Tells a screen reader what is asked, what is in hand and what the cursor is over, once that has settled.

import { useSignal } from '@preact/signals';
import { formatLength } from '../../core/inches';
import { findInScene } from '../../table/scene';
import { useFollower } from '../parts/hooks';
import type { Controls } from './controls';

/** In milliseconds: longer than between the repeats of a held key. */
const SETTLED = 300;

function inHand({ orders, lens, hint, stage }: Controls): string {
  if (lens.value) return hint.value;
  const now = orders.value;
  const model = now?.oneAtATime ? stage.standing(now.lead)?.name : undefined;
  return [now?.actor.value?.name, model, now?.option.value?.label].filter(Boolean).join(', ');
}

function pointed({ cursor, remark, stage }: Controls): string {
  const scene = stage.scene.value;
  const { title, headline, lines = [], danger = [], refusal } = remark.value ?? {};
  const at = cursor.value;
  const [across, down] = at ? [at.x, at.y].map((along) => formatLength(along, scene.measure)) : [];
  const under = at && !title && findInScene(scene, stage.hovered.value ?? -1)?.name;
  return [title, headline, refusal, ...lines, ...danger, under, at && `${across} across, ${down} down`]
    .flatMap((part) => (part ? part.replace(/\.$/, '') : []))
    .join('. ');
}

/** Each part is a region of its own, so that only what has changed is read out. */
function Region({ words }: { words: () => string }) {
  const said = useSignal('');
  useFollower(() => {
    const next = words();
    const due = setTimeout(() => (said.value = next), SETTLED);
    return () => clearTimeout(due);
  });
  return <p aria-live="polite">{said}</p>;
}

export const Announcer = ({ controls }: { controls: Controls }) => (
  <div class="unseen" role="group" aria-label="Announcements">
    <Region words={() => controls.orders.value?.ask ?? ''} />
    <Region words={() => inHand(controls)} />
    <Region words={() => pointed(controls)} />
  </div>
);
