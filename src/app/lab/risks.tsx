// The chance of losing a character and of losing the party, as cells of a table.

import { PERIL_WORDS, PERILS, type Risks } from '../../lab/risk';
import { percent, percentRange } from '../../lab/wording';
import { Headings, Sheet } from './scores';

interface Props {
  readonly heading: string;
  readonly rows: readonly { readonly label: string; readonly risks: Risks | undefined }[];
}

/** Nothing for armies, which have no characters to lose. */
export const RiskSheet = ({ heading, rows }: Props) =>
  rows.some(({ risks }) => risks) ? (
    <Sheet caption="Who comes home">
      <Headings names={[heading, ...PERILS.map((peril) => PERIL_WORDS[peril])]} />
      <tbody>
        {rows.map(
          ({ label, risks }) =>
            risks && (
              <tr>
                <th scope="row">{label}</th>
                {PERILS.map((peril) => (
                  <td>
                    <span class="score">
                      <strong>{percent(risks[peril].chance)}</strong>{' '}
                      <small>{percentRange(risks[peril].interval)}</small>
                    </span>
                  </td>
                ))}
              </tr>
            ),
        )}
      </tbody>
    </Sheet>
  ) : null;
