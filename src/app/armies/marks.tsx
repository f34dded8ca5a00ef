// Small things that the shelf, the editor and the printed roster all show.

import '../styles/card.css';
import { capitalised, counted } from '../../core/words';
import type { Sheet } from '../../engine/builder';
import { portraitUrl } from '../../tabletop/art';
import { problemsIn } from './armoury';

export const Portrait = ({ art, faction }: { art: string; faction: string }) => (
  <img class="portrait" src={portraitUrl(art, faction)} alt="" draggable={false} />
);

export const summaryOf = ({ faction, models, crew, cost }: Sheet): string =>
  `${capitalised(faction)}, ${counted(models - crew, 'model')}${crew > 0 ? ` and ${crew} crew` : ''}, ${counted(cost, 'point')}`;

export function Standing({ problems: { length }, empty }: { problems: readonly string[]; empty?: boolean }) {
  const standing = length > 0 ? 'illegal' : empty ? 'empty' : 'legal';
  return (
    <strong class="legality" data-standing={standing}>
      {length > 0 ? counted(length, 'problem') : capitalised(standing)}
    </strong>
  );
}

export const Legality = ({ sheet }: { sheet: Sheet }) => (
  <Standing problems={problemsIn(sheet)} empty={sheet.models === 0} />
);

export const Problems = ({ problems }: { problems: readonly string[] }) =>
  problems.length === 0 ? null : (
    <ul class="problem">
      {problems.map((text) => (
        <li>{text}</li>
      ))}
    </ul>
  );
