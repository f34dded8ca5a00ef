// A battle report in Markdown, from its stored events alone.

import { SIDES } from '../../core/side';
import { capitalised } from '../../core/words';
import type { Game } from '../../engine/game';
import { digestOf, eventsOf, PERSON } from '../../engine/record';
import { hasParties } from '../../library/rulesets';
import { titleOf, type BattleFile, type Remark } from '../../replay/battle-file';
import { namedPlayers } from '../../replay/players';
import type { TableEvent } from '../../table/events';
import { fold, foldAll } from '../../table/fold';
import { findInScene, type Scene } from '../../table/scene';
import { REPORT_MARK } from '../opening/given-file';
import { fateOf } from '../result/fates';
import { recordsOf } from '../result/records';
import { standingOf, turnWordOf } from '../words';
import { nameOfMoment } from './moments';

/** One line that shows as it reads: no markup, link, table cell, list or control character can begin in it. */
export const escaped = (text: string): string =>
  text
    .replace(/[\p{Cc}\p{Bidi_Control}\s]+/gu, ' ')
    .trim()
    .replace(/[\\`*_[\]{}<>#|~&$@]|:(?=\S)|(?<=www)\.|^[-+=]|(?<=^\d+)[.)]/gi, '\\$&');

/** What a report tells of; the rest is for the replay. */
const isNews = (event: TableEvent): boolean =>
  ['contest', 'fall', 'leave', 'blast', 'collapse', 'aside', 'end'].includes(event.type) ||
  (event.type === 'power' && event.stage !== 'declared');

/** Characters are few, so each wound and each cure is news too. */
const isWoundOrCure = (event: TableEvent, scene: Scene): boolean =>
  event.type === 'gauge' &&
  event.change !== 0 &&
  findInScene(scene, event.target)?.gauges[0]?.label === event.gauge;

const row = (cells: readonly (string | number)[]): string => `| ${cells.join(' | ')} |`;

function forces({ record }: BattleFile, end: Scene, game: Game): string[] {
  const ofCharacters = hasParties(record.ruleset);
  const units = recordsOf(record.scene, eventsOf(record), ofCharacters);
  const [last, aligned] = ofCharacters ? ['Fate', ':--'] : ['Left', '--:'];
  return SIDES.flatMap((side) => {
    const [{ name, faction }, player] = [record.scene.sides[side], namedPlayers(record)[side]];
    const rows = units
      .filter((unit) => unit.side === side)
      .map((unit) => {
        const { name, dealt, taken, kills, survivors, captured, models } = unit;
        const left = ofCharacters ? escaped(fateOf(unit, end, game)) : `${survivors - captured} of ${models}`;
        return row([escaped(name), dealt, taken, kills, left]);
      });
    // A party has no faction but its game.
    const played = ofCharacters ? 'Played' : `${capitalised(faction)}, played`;
    return [
      `## ${escaped(name)}`,
      escaped(`${played} by ${player === PERSON ? 'a person' : `the ${player} bot`}.`),
      [
        row(['Unit', 'Dealt', 'Taken', 'Kills', last]),
        `| :-- | --: | --: | --: | ${aligned} |`,
        ...rows,
      ].join('\n'),
    ];
  });
}

function story({ record, caption }: BattleFile, game: Game): string[] {
  const quoted = ({ moment, text }: Remark) =>
    `> **${escaped(nameOfMoment(record, moment))}.** ${escaped(text)}`;
  const blocks = ['## The battle'];
  const ofCharacters = hasParties(record.ruleset);
  let { scene } = record;
  let headed = -1;
  function tell(line: string): void {
    if (headed !== scene.turn)
      blocks.push(`### ${scene.turn > 0 ? `${capitalised(turnWordOf(scene))} ${scene.turn}` : 'Setting up'}`);
    headed = scene.turn;
    // Items of one list have no blank line between them.
    blocks.push(line.startsWith('- ') && blocks.at(-1)!.startsWith('- ') ? `${blocks.pop()}\n${line}` : line);
  }
  /** The last attack, which is told only if it kills, or wounds a character. */
  let blow: { target: number; text: string | null } | undefined;
  const moments = [record.opening, ...record.steps.map(({ events }) => events)];
  for (const [moment, events] of moments.entries()) {
    // A character's answer to a blow is a step of its own.
    if (!ofCharacters) blow = undefined;
    for (const event of events) {
      if (event.type === 'attack') blow = { target: event.target, text: game.narrate(event, scene) };
      if (ofCharacters && event.type === 'attack' && !event.hit) blow = undefined;
      const isFelt = ofCharacters && isWoundOrCure(event, scene);
      const isHit = isFelt && event.type === 'gauge' && event.cause === 'hit';
      const victim = isHit ? event.target : event.type === 'fall' && !ofCharacters ? event.token : null;
      const cause = victim === blow?.target ? (blow.text ?? '') : '';
      const text = (isNews(event) || isFelt) && game.narrate(event, scene);
      if (text) tell(`- ${escaped(`${cause} ${text}`)}`);
      scene = fold(scene, event);
    }
    // A battle that was taken back may have remarks beyond its end.
    for (const remark of caption.remarks)
      if (Math.min(remark.moment, record.steps.length) === moment) tell(quoted(remark));
  }
  return blocks;
}

export function reportOf(file: BattleFile, game: Game): string {
  const { record, caption } = file;
  const end = foldAll(record.scene, eventsOf(record));
  const { title, sides, briefing, goal, outcome } = end;
  const blocks = [
    REPORT_MARK,
    `# ${escaped(titleOf(file))}`,
    escaped(`${caption.name && `${title}: `}${sides[0].name} v ${sides[1].name}.`),
    `**${escaped(standingOf(end))}.** ${outcome ? escaped(outcome.reason) : 'The battle is not over.'}`,
    escaped(`${briefing ?? ''} ${goal}`),
    ...forces(file, end, game),
    ...story(file, game),
    `Played in Hivefront. Seed ${record.seed}, digest ${digestOf(record)}.`,
  ];
  return `${blocks.join('\n\n')}\n`;
}
