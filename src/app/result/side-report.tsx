import '../styles/result.css';
import { useEffect, useMemo } from 'preact/hooks';
import { luckWords, NO_LUCK } from '../../analysis/wording';
import { SIDES } from '../../core/side';
import { eventsOf, type BattleRecord } from '../../engine/record';
import { Analysts } from '../analysis/analysts';
import { Asking } from '../bots/asking';
import { Thinking } from '../bots/advice-note';
import { SideMark } from '../parts/side-mark';
import { recordsOf } from './records';

const COLUMNS = {
  Dealt: 'Damage done to enemy models, after armour',
  Taken: 'Damage suffered, from any cause',
  Kills: 'Enemy models destroyed',
  Left: 'Models still fighting for this side',
};

/** Each side's units and dice. */
export function SideReports({ record }: { record: BattleRecord }) {
  const { scene } = record;
  const units = useMemo(() => recordsOf(scene, eventsOf(record)), [record]);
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
                {Object.entries(COLUMNS).map(([label, meaning]) => (
                  <th scope="col" title={meaning}>
                    {label}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {units
                .filter((unit) => unit.side === side)
                .map(({ name, dealt, taken, kills, survivors, captured, models }) => (
                  <tr data-lost={survivors === captured}>
                    <th scope="row">
                      {name} {captured > 0 && <small>({captured} captured)</small>}
                    </th>
                    <td>{dealt}</td>
                    <td>{taken}</td>
                    <td>{kills}</td>
                    <td>
                      {survivors - captured}/{models}
                    </td>
                  </tr>
                ))}
            </tbody>
          </table>
          <p class="aside">
            <strong>Luck.</strong> {luck.answer.value?.[side] ?? (luck.problem.value || <Thinking />)}
          </p>
        </div>
      ))}
    </>
  );
}
