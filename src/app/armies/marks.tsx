// Small things that the shelf, the editor and the printed roster all show.

import '../styles/card.css';
import type { Sheet } from '../../engine/builder';
import { portraitUrl } from '../../tabletop/art';
import { capitalised } from '../words';
import { problemsIn } from './armoury';

const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

export const Portrait = ({ art, faction }: { art: string; faction: string }) => (
  <img class="portrait" src={portraitUrl(art, faction)} alt="" draggable={false} />
);

export const summaryOf = ({ faction, models, crew, cost }: Sheet): string =>
  `${capitalised(faction)}, ${counted(models - crew, 'model')}${crew > 0 ? ` and ${crew} crew` : ''}, ${counted(cost, 'point')}`;

export function Legality({ sheet }: { sheet: Sheet }) {
  const { length } = problemsIn(sheet);
  const standing = length > 0 ? 'illegal' : sheet.models === 0 ? 'empty' : 'legal';
  return (
    <strong class="legality" data-standing={standing}>
      {length > 0 ? counted(length, 'problem') : capitalised(standing)}
    </strong>
  );
}

export const Problems = ({ problems }: { problems: readonly string[] }) =>
  problems.length === 0 ? null : (
    <ul class="problem">
      {problems.map((text) => (
        <li>{text}</li>
      ))}
    </ul>
  );

export const Unsaved = ({ download }: { download: () => void }) => (
  <div class="notice" data-bad role="alert">
    <p>This browser would not store this army. It will be lost when the tab closes.</p>
    <button onClick={download}>Download it</button>
  </div>
);
