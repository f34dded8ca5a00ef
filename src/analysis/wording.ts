// Findings in plain sentences, the same on the screen and on the command line.

import { centroidOf, type Point } from '../core/geometry';
import { formatLength, INCH, type Measure } from '../core/inches';
import type { Pair, Side } from '../core/side';
import { counted, grouped, signed } from '../core/words';
import type { Scene } from '../table/scene';
import type { Better, Rating, TurningPoint } from './findings';
import { IMAGINED, type Luck } from './luck';
import { LEAST_SWING } from './swings';

type Sides = Scene['sides'];

/** A result that comes up more often than this is not worth a remark. */
const ORDINARY = 0.25;

const percent = (chance: number): number => Math.round(chance * 100);

export const NO_TURNING_POINT = `No one action clearly moved the chances by ${percent(LEAST_SWING)} in 100, and no choice was found to be clearly poor.`;

export const REVISED =
  'The rules have been revised since this battle was played. Where they no longer play it the same, ' +
  'it is judged only at the start of each turn, from the position stored there.';

export const NO_LUCK =
  'Luck cannot be worked out, since the rules have been revised since this battle began.';

export const basisOf = (bot: string, playOuts: number): string =>
  `From ${grouped(playOuts)} play-outs with the ${bot} bot on both sides. A draw counts as half a win.`;

/** For each side. Play-outs that all went one way do not make it certain. */
export function chanceWords({ chance, margin }: Pick<Rating, 'chance' | 'margin'>): Pair<string> {
  const said = (points: number) =>
    margin > 0 && points % 100 === 0 ? (points ? '>99%' : '<1%') : `${points}%`;
  return [said(percent(chance)), said(100 - percent(chance))];
}

export const whenOf = ({
  turn,
  phase,
  turnWord = 'Turn',
}: Pick<Scene, 'turn' | 'phase' | 'turnWord'>): string =>
  turn > 0 ? `${turnWord} ${turn}, ${phase}` : phase;

/** The side that a turning point is told for: the one that decided, or else the one that gained. */
export const subjectOf = ({ side, before, after }: TurningPoint): Side => side ?? (after > before ? 0 : 1);

/** In whole percentage points for its subject, rounded so that the parts add up to the whole. */
export function figuresOf(point: TurningPoint) {
  const own = (chance: number) => (subjectOf(point) === 0 ? percent(chance) : 100 - percent(chance));
  const [before, after] = [own(point.before), own(point.after)];
  const planned = point.split && own(point.before + point.split.decision);
  return {
    before,
    after,
    split: planned === null ? null : { decision: planned - before, dice: after - planned },
  };
}

const PLAIN_TITLES = { dice: 'The dice', decision: 'The plans', both: 'Plan and dice', unclear: 'A swing' };

function swingTitleOf(point: TurningPoint, cause: keyof typeof PLAIN_TITLES): string {
  const { split } = figuresOf(point);
  if (!split || point.side === null || cause === 'unclear' || cause === 'both') return PLAIN_TITLES[cause];
  if (cause === 'dice') return split.dice > 0 ? 'Good dice' : 'Bad dice';
  return split.decision > 0 ? 'A good choice' : 'A setback';
}

/** Only a choice that was shown to have a better one is called a mistake. */
export function titleOf(point: TurningPoint): string {
  const { cause, better } = point;
  if (cause === null) return 'A missed chance';
  if (!better) return swingTitleOf(point, cause);
  if (cause === 'dice') return `${swingTitleOf(point, cause)}, after a poor choice`;
  return figuresOf(point).split!.decision < 0 ? 'A mistake' : 'A gain, but not the best';
}

/** Empty for a missed chance, which moved nothing. */
export function swingOf(point: TurningPoint, sides: Sides): string {
  if (point.cause === null) return '';
  const { before, after, split } = figuresOf(point);
  const whole = `The chance for ${sides[subjectOf(point)].name} goes from ${before}% to ${after}%`;
  if (!split) return `${whole}.`;
  if (point.split!.decision === 0) return `${whole}, all by the dice.`;
  if (point.split!.dice === 0) return `${whole}, all by the decision.`;
  const noise = (part: 'decision' | 'dice') =>
    point.cause === part || point.cause === 'both' ? '' : ' (within the noise)';
  return `${whole}: ${signed(split.decision)} by the decision${noise('decision')}, and ${signed(split.dice)} by the dice${noise('dice')}.`;
}

/** Where a better choice would put its unit, as the table's rulers read. Empty if it goes nowhere. */
function whereOf({ instead, events }: Better, measure: Measure): string {
  const [spots] = events.flatMap((event): (readonly Point[])[] => {
    if (event.type === 'place' && event.who === instead.who && event.how !== 'reveal') return [event.tokens];
    return event.type === 'move' && event.who === instead.who
      ? [event.strides.flatMap(({ path }) => path.slice(-1))]
      : [];
  });
  if (!spots?.length) return '';
  const { x, y } = centroidOf(spots);
  const about = (length: number) => formatLength(Math.round(length / INCH) * INCH, measure);
  return ` (ending about ${about(x)} from the left edge and ${about(y)} from the top)`;
}

export function adviceOf(better: Better, { measure }: Pick<Scene, 'measure'>): string {
  const { made, instead, chances, blind } = better;
  const said = (chance: number) => chanceWords({ chance, margin: 1 })[0];
  const isAlike = made.who === instead.who && made.doing === instead.doing;
  const other = `${instead.who} ${instead.doing}${isAlike ? ' differently' : ''}${whereOf(better, measure)}`;
  return `Better was ${other}, which gives ${said(chances.instead)} against ${said(chances.made)}${blind ? ' on what its side could see' : ''}.`;
}

export function luckWords({ destroyed, expected, rarity, stakes }: Luck): string {
  const amount = counted(Math.round(destroyed), stakes.replace(/s$/, ''), stakes);
  const tally = `${amount} destroyed, against ${grouped(Math.round(expected))} expected`;
  if (rarity > ORDINARY) return `${tally}: ordinary luck.`;
  // So few of the imagined battles came this far that their number means little.
  const rarest = IMAGINED / 10;
  const often =
    rarity < 1 / rarest
      ? `less than 1 battle in ${rarest}`
      : `about 1 battle in ${Number((1 / rarity).toPrecision(rarity > 0.01 && rarity <= 0.1 ? 2 : 1))}`;
  return `${tally}: luck this ${destroyed > expected ? 'good' : 'bad'} comes in ${often}.`;
}
