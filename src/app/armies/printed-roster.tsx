// The list on paper: the roster, then a card for each kind of model. It shows only in print.

import '../styles/armies-print.css';
import type { Sheet } from '../../engine/builder';
import { ORIGINS } from '../../engine/figure';
import { OriginMark } from '../parts/origin-mark';
import { Section } from '../stage/card-panel';
import { problemsIn } from './armoury';
import { Portrait, Problems, summaryOf } from './marks';

export function PrintedRoster({ sheet }: { sheet: Sheet }) {
  const kinds = sheet.parts.flatMap(({ carded }) =>
    carded.map((entry) => ({ ...entry, sections: entry.card() })),
  );
  const cards = new Map(kinds.map((kind) => [JSON.stringify(kind.sections), kind]));
  return (
    <article class="printed-roster">
      <h1>{sheet.name}</h1>
      <p>
        {summaryOf(sheet)}
        {sheet.budget !== null && ` of ${sheet.budget}`}
      </p>
      <Problems problems={problemsIn(sheet)} />
      <table>
        {sheet.parts.map(({ name, title, cost, entries }) => (
          <tbody>
            <tr>
              <th colSpan={2}>{name ?? title}</th>
              <th>{cost}</th>
            </tr>
            {entries.map((entry) => (
              <tr>
                <td>
                  {entry.count} × {entry.name}
                </td>
                <td>{entry.extras.join(', ')}</td>
                <td>{entry.cost}</td>
              </tr>
            ))}
          </tbody>
        ))}
      </table>
      <div class="stat-cards">
        {[...cards.values()].map(({ name, art, sections }) => (
          <div class="card">
            <header>
              {art && <Portrait art={art} faction={sheet.faction} />}
              <h3>{name}</h3>
            </header>
            {sections.map(Section)}
          </div>
        ))}
      </div>
      <footer class="row aside">
        {ORIGINS.map((origin) => (
          <span>
            <OriginMark origin={origin} /> {origin} figure
          </span>
        ))}
      </footer>
    </article>
  );
}
