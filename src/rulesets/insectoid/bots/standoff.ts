// A unit that fights at range weighs a few places to stand against the enemy units nearby.

import { bearing, TURNS } from '../../../core/compass';
import { bodyAt, distance, gap, gapToRect, nearestOf, type Body, type Point } from '../../../core/geometry';
import { INCH } from '../../../core/inches';
import { NO_FOOTING } from '../../../table/ground';
import { sightOf, type Sight } from '../../../table/sight';
import { farthest, pathCost } from '../mechanics/movement';
import { footing } from '../mechanics/roster';
import { isHelpless } from '../state/effect';
import { isAfoot, isAirborne, type Model, type State, type Unit } from '../state/state';
import { appraise, prefersContact, threatOf, type Threat } from './appraisal';
import { givesCover, placesIn } from './cover';
import type { Errand } from './errands';

/** How far inside its range a unit's leader stands, so that those behind can shoot too. */
export const RANGE_MARGIN = 1.5 * INCH;

/** How much of a volley gets through. */
const exposure = (sight: Sight, target: Model): number =>
  sight === 'unseen' ? 0 : sight === 'cover' && isAfoot(target) ? 0.63 : 1;

/** How much harm taken counts against harm done. */
const CAUTION = 1.5;

/** Moving must be this much better than standing, or the unit would fidget. */
const INERTIA = 1.1;

/** What a shot is worth from ground that will not score, once time is short. */
const OFF_ERRAND = 0.3;

/** Forward, to either flank, and back. */
const SIDESTEPS = [0, 3, 4, 5, 6, 9, 10, 11].map((hour) => TURNS[hour]!);

/** An enemy unit, by its nearest model. */
interface Foe {
  readonly model: Model;
  /** What we can do to it. */
  readonly ours: Threat;
  /** What it can do to us, and from how near, allowing for a move still to come. */
  readonly fire: number;
  readonly fireReach: number;
  readonly blows: number;
  readonly chargeReach: number;
}

/** Where the leader is to stand and, if the unit is taking cover, where everyone is. */
export interface Stand {
  readonly place: Point;
  readonly places: readonly Point[] | null;
}

export class Standoff {
  private readonly foes: Foe[] = [];

  /** `extra` is what the unit's powers add to its guns. */
  constructor(
    private readonly view: State,
    private readonly unit: Unit,
    private readonly leader: Model,
    private readonly pace: number,
    extra: Threat | null,
    private readonly errand: Errand | null,
  ) {
    const appraised = appraise(view.muster);
    const horizon = Math.max(view.muster.farthestThreat, extra?.range ?? 0) + RANGE_MARGIN;
    for (const other of view.units) {
      if (other.side === unit.side || other.members[0]?.status !== 'standing') continue;
      const model = nearestOf(other.members, leader)!;
      const away = gap(leader, model) - pace;
      if (away > horizon) continue;
      const theirs = threatOf(appraised, isHelpless(model) ? [] : other.members, leader.profile);
      const guns = threatOf(appraised, unit.members, model.profile);
      const ours = extra && extra.fire > guns.fire ? extra : guns;
      const fireReach = theirs.range + (other.done ? 0 : model.profile.move);
      const { charge } = model.profile;
      const chargeReach =
        charge || prefersContact(theirs) ? farthest(view, model) * (other.done ? 1 : 2) + RANGE_MARGIN : 0;
      if (away > Math.max(ours.range + RANGE_MARGIN, fireReach, chargeReach)) continue;
      const blows = isAirborne(leader) ? 0 : charge ? model.profile.cost : theirs.blows;
      this.foes.push({ model, ours, fire: theirs.fire, fireReach, blows, chargeReach });
    }
  }

  /** What the unit would gain this turn by standing here; 0 if it could not shoot, or would gain no more than `toBeat`. */
  private worth(place: Body, toBeat: number): number {
    const { ground } = this.view;
    let dealt = 0;
    for (const { model, ours } of this.foes) {
      const most =
        ours.fire * Math.min(1, (ours.range + RANGE_MARGIN - gap(place, model)) / (2 * RANGE_MARGIN));
      if (most > dealt && most > toBeat)
        dealt = Math.max(dealt, most * exposure(sightOf(ground, place, model), model));
    }
    if (this.errand && !this.errand.scores(place)) dealt *= OFF_ERRAND;
    if (dealt <= toBeat) return 0;
    let taken = 0;
    let worth = dealt;
    for (const { model, fire, fireReach, blows, chargeReach } of this.foes) {
      const away = gap(place, model);
      if (away <= fireReach) taken += fire * exposure(sightOf(ground, model, place), this.leader);
      if (away < chargeReach) taken += (blows + dealt) * (1 - away / chargeReach);
      worth = (dealt * dealt) / (dealt + CAUTION * taken);
      if (worth <= toBeat) return 0;
    }
    return worth;
  }

  private isSettled(foe: Model, range: number): boolean {
    return (
      gap(this.leader, foe) <= range - RANGE_MARGIN &&
      this.foes.every(({ model, chargeReach }) => chargeReach === 0 && model.profile.range >= range - INCH) &&
      sightOf(this.view.ground, this.leader, foe) === 'clear'
    );
  }

  /** The best of standing still, a straight walk in each of a few directions, and any cover within a walk. */
  best(foe: Model, range: number): Stand | null {
    const { view, leader, pace } = this;
    const { radius, height } = leader;
    let best: Stand = { place: leader, places: null };

    let most = this.worth(leader, 0) * INERTIA;
    // Nothing beats a full volley at an enemy who can do no worse in reply, unless there is cover to be had.
    const covers = isAfoot(leader)
      ? view.ground
          .piecesNear(leader, radius + pace)
          .filter((piece) => givesCover(piece, leader) && gapToRect(leader, piece) <= pace)
      : [];
    if (covers.length === 0 && most > 0 && this.isSettled(foe, range)) return best;
    const consider = (x: number, y: number, places: Point[] | null, allowance: number) => {
      const z = footing(view, leader, x, y);
      if (z === NO_FOOTING) return;
      const place = bodyAt(x, y, radius, z, height);
      const worth = this.worth(place, most);
      if (worth <= most || pathCost(view, leader, [place]) > allowance) return;
      best = { place: { x, y }, places };
      most = worth;
    };
    const slack = range - RANGE_MARGIN - gap(leader, foe);
    for (const turn of SIDESTEPS) {
      // Straight toward or away from the enemy, it goes only as far as keeps the range.
      const step = turn.sin === 0 ? Math.min(pace, -turn.cos * slack) : pace;
      if (step < INCH / 2) continue;
      const { x, y } = bearing(leader, foe, step, turn);
      consider(x, y, null, pace);
    }
    for (const piece of covers) {
      const places = placesIn(piece, leader, foe, this.unit.members.length);
      const { x, y } = nearestOf(places, leader)!;
      if (distance(leader, { x, y }) > radius) consider(x, y, places, pace);
    }
    return most > 0 ? best : null;
  }
}
