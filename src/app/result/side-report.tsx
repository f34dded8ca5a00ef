import '../styles/result.css';
import { useEffect, useMemo } from 'preact/hooks';
import { luckWords, NO_LUCK } from '../../analysis/wording';
import { SIDES } from '../../core/side';
import { eventsOf } from '../../engine/record';
import { foldAll } from '../../table/fold';
import { Analysts } from '../analysis/analysts';
import { Asking } from '../bots/asking';
import { Thinking } from '../bots/advice-note';
import { SideMark } from '../parts/side-mark';
import type { Stage } from '../stage/stage';
import { fateOf, lossesIn } from './fates';
import { recordsOf } from './records';

const COLUMNS = {
  Dealt: 'Damage done directly to enemy models, after armour',
  Taken: 'Damage suffered, from any cause',
  Kills: 'Enemy models destroyed',
};

const LEFT = { Left: 'Models still fighting for this side' };

/** Each side's units and dice. */
export function SideReports({ stage: { game, record, ofCharacters } }: { stage: Stage }) {
  const { scene } = record;
  const end = useMemo(() => foldAll(scene, eventsOf(record)), [record]);
  /** Only characters are told of one by one. */
  const outcome = ofCharacters && end.outcome;
  const units = useMemo(() => recordsOf(scene, eventsOf(record), ofCharacters), [record]);
  const { analysts, luck } = useMemo(() => {
    const analysts = new Analysts(record, 1);
    const words = analysts
      .do('luck')
      .then((found) => SIDES.map((side) => (found ? luckWords(found[side]) : NO_LUCK)));
    return { analysts, luck: new Asking(words.finally(() => analysts.end())) };
  }, [record]);
  useEffect(() => () => analysts.end(), [analysts]);
  return (
    <>
      {SIDES.map((side) => (
        <div class="side-report" data-side={side}>
          <table aria-label={`Record of ${scene.sides[side].name}`}>
            <thead>
              <tr>
                <th scope="col">
                  <SideMark side={side} /> {scene.sides[side].name}
                </th>
                {Object.entries({ ...COLUMNS, ...(!outcome && LEFT) }).map(([label, meaning]) => (
                  <th scope="col" title={meaning}>
                    {label}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {units
                .filter((unit) => unit.side === side)
                .map((unit) => {
                  const { name, dealt, taken, kills, survivors, fled, captured, models } = unit;
                  return (
                    <tr data-lost={survivors + fled === captured}>
                      <th scope="row">
                        {name} {captured > 0 && <small>({captured} captured)</small>}
                        {outcome && <small class="fate">{fateOf(unit, end, game)}</small>}
                      </th>
                      <td>{dealt}</td>
                      <td>{taken}</td>
                      <td>{kills}</td>
                      {!outcome && (
                        <td>
                          {survivors - captured}/{models}
                        </td>
                      )}
                    </tr>
                  );
                })}
            </tbody>
          </table>
          {outcome && <p class="losses">{lossesIn(units, outcome, side)}</p>}
          <p class="aside">
            <strong>Luck.</strong> {luck.answer.value?.[side] ?? (luck.problem.value || <Thinking />)}
          </p>
        </div>
      ))}
      {outcome && (
        <p class="aside">
          Dealt counts a wound in full. Luck counts only what the victim had to lose, and all of that if it
          died.
        </p>
      )}
    </>
  );
}
