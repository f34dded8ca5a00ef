// Which unit `quick` moves next, and how: into contact if it fights best there, otherwise to a firing position.

import { keepInside } from '../../../core/compass';
import { gap, gapToRect, nearestOf, within, type Point } from '../../../core/geometry';
import { INCH } from '../../../core/inches';
import { seesPiece } from '../../../table/sight';
import type { Piece } from '../../../table/terrain';
import { powersOf } from '../abilities/powers/casting';
import { MECHANISMS } from '../abilities/powers/index';
import { engages } from '../mechanics/contact';
import { enemiesNear } from '../mechanics/crowd';
import { March } from '../mechanics/march';
import { wayFor } from '../mechanics/movement';

import { mustDash } from '../phases/movement';
import type { Command, Move } from '../state/commands';
import { isPinned } from '../state/effect';
import type { Power } from '../state/power';
import { enemiesOf, isAfoot, isAirborne, type Model, type State, type Unit } from '../state/state';
import { appraise, prefersContact, threatOf, valueOf, type Threat } from './appraisal';
import { dashAtThickest } from './blasts';
import { bestRam, bestRun, hasPasses, withPasses } from './driving';
import { errandFor, razeTarget, type Errand } from './errands';
import {
  breakAway,
  charge,
  follow,
  leaderOf,
  occupy,
  paceOf,
  spanOf,
  standFast,
  type Gait,
} from './manoeuvres';
import { RANGE_MARGIN, Standoff } from './standoff';
import { better } from './targeting';

/** Where a psychic stands off when his powers reach across the table. */
const PSYCHIC_RANGE = 20 * INCH;

/** Shooters run only when this many walks from a fight: arriving first and alone loses more than it gains. */
const STROLL = 4;

/** An engaged unit fights on against blows up to this many times its own. */
const BOLDNESS = 1.5;

function isAimedFromAfar({ mechanism }: Power): boolean {
  const { intent, targeting } = MECHANISMS[mechanism];
  return (
    intent === 'harm' &&
    (targeting.at === 'line' || (targeting.at === 'model' && targeting.needs !== 'touch'))
  );
}

/** A unit's powers, as if they were a gun. */
function psychicThreat(view: State, unit: Unit): Threat | null {
  if (view.muster.powers.size === 0) return null;
  const powers = unit.members.flatMap((model) => powersOf(view, model));
  if (powers.length === 0) return null;
  const aimed = powers.filter(isAimedFromAfar);
  const range = aimed.length > 0 ? Math.max(...aimed.map((power) => power.range)) : Infinity;
  return { fire: 2, blows: 0, range: Math.min(PSYCHIC_RANGE, range) };
}

/** A psychic with Mind Control walks up to the most valuable enemy that he can reach, if it has already moved. */
function seize(view: State, unit: Unit): Move | null {
  const index = unit.members.findIndex((model) =>
    powersOf(view, model).some(({ mechanism }) => mechanism === 'control'),
  );
  const psychic = unit.members[index];
  if (!psychic) return null;
  const { move } = psychic.profile;
  const prizes = enemiesOf(view, unit.side).filter(
    (enemy) => isAfoot(enemy) && enemy.done && within(psychic, enemy, move),
  );
  const march = new March(view, unit, move);
  const reached = prizes
    .sort((a, b) => valueOf(b.profile) - valueOf(a.profile))
    .some((prize) => march.closeWith(index, prize, move));
  if (reached) march.keepTogether(march.ends[index]!, ({ profile }) => Math.min(move, profile.move));
  return reached ? march.command() : null;
}

/** One unit's situation at the start of its move. */
class Orders {
  /** What the move is for, once it has been chosen. */
  purpose = 'standing fast';
  private readonly leader: Model;
  private readonly foe: Model;
  private readonly ours: Threat;
  private readonly psychic: Threat | null;
  private readonly pace: number;
  private readonly away: number;

  constructor(
    private readonly view: State,
    private readonly unit: Unit,
  ) {
    const leader = (this.leader = leaderOf(unit));
    const enemies = enemiesOf(view, unit.side);
    const nearest = nearestOf(enemies, leader)!;
    const unreachable = isAirborne(nearest) && leader.profile.guns.length === 0;
    this.foe =
      (unreachable &&
        nearestOf(
          enemies.filter((enemy) => !isAirborne(enemy)),
          leader,
        )) ||
      nearest;
    const guns = threatOf(appraise(view.muster), unit.members, this.foe.profile);
    this.psychic = psychicThreat(view, unit);
    // A psychic's blade is for whoever reaches him, and no reason to go looking for them.
    const blows = this.psychic && unit.members.every(({ powers }) => powers.length > 0) ? 0 : guns.blows;
    this.ours =
      this.psychic && this.psychic.fire > Math.max(guns.fire, blows)
        ? this.psychic
        : { fire: guns.fire, blows, range: guns.range };
    this.pace = paceOf(view, unit, 'walk');
    this.away = gap(leader, this.foe);
  }

  move(): Move {
    const { view, unit, leader, foe, ours, pace, away } = this;
    if (pace === 0 || isPinned(leader)) return standFast(view, unit);
    const errand = errandFor(view, leader, pace);
    const pressing = errand && errand.slack < 1 ? errand : null;
    const charging = prefersContact(ours) || leader.profile.charge !== null;
    const inReach = away <= paceOf(view, unit, 'run') + 2 * RANGE_MARGIN;
    if (
      pressing &&
      !pressing.scores(leader) &&
      (pressing.slack < 0 || view.muster.setup.objective || !(charging && inReach))
    ) {
      this.purpose = 'making for the scoring ground while there is time';
      return this.goTo(
        pressing.goal,
        pressing.short,
        pressing.slack < 0 || away > ours.range + pace ? 'run' : 'walk',
      );
    }
    this.purpose = 'walking up to an enemy to take his mind';
    const special = (this.psychic && seize(view, unit)) ?? this.brawl();
    if (special) return special;
    const building = razeTarget(view, unit.side);
    this.purpose =
      charging && pressing && !(inReach && pressing.scores(foe))
        ? 'staying on the scoring ground'
        : 'closing with the nearest enemy, as it does most harm up close';
    if (building && !(charging && inReach && away < gapToRect(leader, building) - pace))
      return this.besiege(building, charging);
    if (charging && inReach && (!pressing || pressing.scores(foe))) return charge(view, unit, foe, 'run');
    if (charging)
      return pressing ? standFast(view, unit) : this.goTo(foe, leader.radius + foe.radius + INCH, 'run');
    return this.shootFrom(errand, pressing);
  }

  private goTo(goal: Point, short: number, gait: Gait): Move {
    const { view, unit, leader } = this;
    return follow(view, unit, leader, wayFor(view, leader, goal, short), gait);
  }

  /** Engaged, it piles in if it can hold its own, and otherwise gets out from under blows that cannot follow. */
  private brawl(): Move | null {
    const { view, unit, leader, ours } = this;
    if (!view.muster.hasHandWeapons || this.away > 6 * INCH) return null;
    const { rules } = view.muster;
    const engagers = enemiesNear(view, unit.side, leader, spanOf(unit, leader) + rules.contact).filter(
      (enemy) => unit.members.some((model) => engages(rules, enemy, model)),
    );
    if (engagers.length === 0) return null;
    const theirs = threatOf(appraise(view.muster), engagers, leader.profile);
    const bold = ours.blows * BOLDNESS >= theirs.blows;
    this.purpose = bold
      ? 'piling into a fight that it can hold its own in'
      : 'backing out of a fight that it would lose';
    if (bold) return charge(view, unit, engagers[0]!, prefersContact(ours) ? 'run' : 'walk');
    return engagers.every(({ done }) => done) ? breakAway(view, unit) : null;
  }

  private besiege(building: Piece, charging: boolean): Move {
    const { view, unit, leader, ours } = this;
    this.purpose = 'going for the building that it must raze';
    const away = gapToRect(leader, building);
    const range = charging ? 0 : Math.max(0, ours.range - RANGE_MARGIN);
    if (!charging && away <= range && seesPiece(view.ground, leader, building)) return standFast(view, unit);
    if (!charging || away > paceOf(view, unit, 'run')) {
      const gait = charging || away > range + this.pace ? 'run' : 'walk';
      return this.goTo(keepInside(building, leader, 0), leader.radius + INCH, gait);
    }
    const march = new March(view, unit, 2 * paceOf(view, unit, 'run'));
    unit.members.forEach((model, index) => {
      march.toward(index, keepInside(building, model, 0), paceOf(view, unit, 'run'), model.radius + 5);
    });
    march.keepTogether(keepInside(building, leader, 0), () => paceOf(view, unit, 'run'));
    return march.command();
  }

  private shootFrom(errand: Errand | null, pressing: Errand | null): Move {
    const { view, unit, leader, foe, ours, pace, away } = this;
    const closing = away > ours.range + pace + RANGE_MARGIN;
    const stand = closing
      ? null
      : new Standoff(view, unit, leader, pace, this.psychic, pressing).best(foe, ours.range);
    this.purpose = stand?.places
      ? 'taking cover where it can still shoot'
      : stand?.place === leader
        ? 'standing fast, as no step would give a better exchange of fire'
        : 'moving to where it gives the most fire for the least in return';
    if (stand?.place === leader) return standFast(view, unit);
    if (stand)
      return stand.places
        ? occupy(view, unit, stand.places)
        : follow(view, unit, leader, [stand.place], 'walk');
    const unarmed = ours.fire === 0 && !hasPasses(leader);
    this.purpose = 'keeping to the ground that it must hold, having no shot';
    if (errand && (pressing || unarmed)) {
      return errand.scores(leader) ? standFast(view, unit) : this.goTo(errand.goal, errand.short, 'run');
    }
    if (unarmed) return standFast(view, unit);
    this.purpose = 'advancing to bring the enemy within range and sight';
    const outranged = foe.profile.range >= ours.range + pace;
    const hurries =
      closing &&
      !this.psychic &&
      (outranged || away > Math.max(ours.range, foe.profile.range) + STROLL * pace);
    return this.goTo(foe, leader.radius + foe.radius + 2 * INCH, hurries ? 'run' : 'walk');
  }
}

export function manoeuvre(view: State, unit: Unit): Command {
  const model = unit.members[0]!;
  if (mustDash(view, unit)) return dashAtThickest(view, model);
  const move = new Orders(view, unit).move();
  if (isAfoot(model) || isPinned(model) || model.profile.move === 0) return move;
  const plain = withPasses(view, model, move);
  const hurrying = (errandFor(view, model, model.profile.move)?.slack ?? 1) < 1;
  // A ram or a run spoils its aim, or its errand, so it must be worth something.
  const usual = {
    command: plain.command,
    worth: plain.worth + (hurrying ? valueOf(model.profile) : model.profile.guns.length > 0 ? 2 : 0.01),
  };
  return better(better(usual, bestRun(view, model)), bestRam(view, model))!.command;
}

/** What `quick`'s ordinary move for this unit is for. */
export function purposeOf(view: State, unit: Unit): string {
  const orders = new Orders(view, unit);
  orders.move();
  return orders.purpose;
}
