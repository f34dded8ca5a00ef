// Where `quick` takes a unit: into contact if it fights best there, otherwise to the best of a few firing positions.

import { bearing, TURNS } from '../../../core/compass';
import { centreOf, distance, gap, nearestOf, type Body, type Point } from '../../../core/geometry';
import { INCH } from '../../../core/inches';
import { climbAlong } from '../../../table/climb';
import { NO_FOOTING } from '../../../table/ground';
import { route } from '../../../table/route';
import { sightOf, type Sight } from '../../../table/sight';
import { isEngaged } from '../mechanics/contact';
import { farthest } from '../mechanics/movement';
import type { Command } from '../state/commands';
import { enemiesOf, type Model, type State, type Unit } from '../state/state';
import { appraise, bestAgainst } from './appraisal';
import { charge, follow, leaderOf, paceOf } from './manoeuvres';

/** How far inside its range a unit's leader stands, so that those behind can shoot too. */
const RANGE_MARGIN = 1.5 * INCH;

/** Blows must outdo shots by this much to be worth crossing the ground for. */
const CHARGE_BIAS = 1.3;

/** How much of a volley gets through. */
const EXPOSURE: Readonly<Record<Sight, number>> = { clear: 1, cover: 0.63, unseen: 0 };

/** Harm taken counts for less than harm done, or nobody would ever advance. */
const CAUTION = 0.7;

/** Forward, to either flank, and back. */
const SIDESTEPS = [0, 3, 4, 5, 6, 9, 10, 11].map((hour) => TURNS[hour]!);

/** What a unit can do to a model in a turn, in points. */
interface Threat {
  readonly fire: number;
  readonly blows: number;
  /** The range of its guns, weighted by what each adds. */
  readonly range: number;
}

function threatOf(view: State, unit: Unit, victim: Model): Threat {
  const appraised = appraise(view.muster);
  let fire = 0;
  let blows = 0;
  let range = 0;
  for (const { profile } of unit.members) {
    const { guns, handWeapons } = appraised[profile.index]!;
    const shots = bestAgainst(guns, victim.profile);
    fire += shots;
    range += shots * profile.range;
    blows += bestAgainst(handWeapons, victim.profile) * profile.attacks;
  }
  return { fire, blows, range: fire > 0 ? range / fire : 0 };
}

const prefersContact = ({ fire, blows }: Threat): boolean => fire === 0 || blows > CHARGE_BIAS * fire;

/** One unit weighing its move against the nearest enemy. */
class Standoff {
  private readonly theirs: Threat;
  /** How near the enemy must be to shoot or charge, allowing for its move. */
  private readonly theirFire: number;
  private readonly theirCharge: number;

  constructor(
    private readonly view: State,
    private readonly leader: Model,
    private readonly foe: Model,
    private readonly ours: Threat,
  ) {
    this.theirs = threatOf(view, view.units[foe.unit]!, leader);
    this.theirFire = this.theirs.range + (foe.done ? 0 : foe.profile.move);
    this.theirCharge = prefersContact(this.theirs)
      ? farthest(view, foe) * (foe.done ? 1 : 2) + RANGE_MARGIN
      : 0;
  }

  get outranged(): boolean {
    return this.theirs.range >= this.ours.range;
  }

  /** What the unit would gain this turn by standing here; 0 or less if it could not shoot. */
  worth(place: Body): number {
    const { ground } = this.view;
    const { foe, ours, theirs } = this;
    const away = gap(place, foe);
    const inRange = Math.min(1, (ours.range + RANGE_MARGIN - away) / (2 * RANGE_MARGIN));
    const dealt = inRange > 0 ? inRange * ours.fire * EXPOSURE[sightOf(ground, place, foe)] : 0;
    if (dealt === 0) return 0;
    const shot = away <= this.theirFire ? theirs.fire * EXPOSURE[sightOf(ground, foe, place)] : 0;
    const struck = away < this.theirCharge ? (theirs.blows + ours.fire) * (1 - away / this.theirCharge) : 0;
    const taken = CAUTION * (shot + struck);
    return (dealt * dealt) / (dealt + taken);
  }

  /** The best of standing still and a straight walk in each of a few directions; null if none gives a shot. */
  bestPlace(pace: number): Point | null {
    const { leader, foe } = this;
    const { ground } = this.view;
    const { radius, height } = leader;
    let best: Point = leader;
    // Moving must be clearly better, or the unit would fidget.
    let most = this.worth(leader) * 1.1;
    const away = gap(leader, foe);
    const settled = most > 0 && away < this.ours.range - RANGE_MARGIN && away >= this.theirCharge;
    if (settled && this.outranged && sightOf(ground, leader, foe) === 'clear') return leader;
    const slack = this.ours.range - RANGE_MARGIN - away;
    for (const turn of SIDESTEPS) {
      // Straight toward or away from the enemy, it goes only as far as keeps the range.
      const step = turn.y === 0 ? Math.min(pace, -turn.x * slack) : pace;
      if (step < INCH / 2 || away - step * turn.x > this.ours.range + RANGE_MARGIN) continue;
      const { x, y } = bearing(leader, foe, step, turn);
      const z = ground.surfaceAt(x, y, radius);
      if (z === NO_FOOTING || step + climbAlong(ground, leader.x, leader.y, x, y, radius) > pace) continue;
      const place = { x, y, z, radius, height };
      const worth = this.worth(place);
      if (worth <= most) continue;
      best = place;
      most = worth;
    }
    return most > 0 ? best : null;
  }
}

/** The way to the scoring ground, once there are only just turns enough left to get there. */
function wayToCentre(view: State, leader: Model, pace: number): Point[] | null {
  const centre = centreOf(view.ground.bounds);
  const inside = Math.max(0, view.muster.rules.centre - 2 * RANGE_MARGIN);
  const turnsLeft = view.muster.setup.turns - view.turn;
  const toGo = distance(leader, centre) - inside;
  return toGo > 0 && toGo > pace * turnsLeft ? route(view.ground, leader, centre, inside) : null;
}

export function manoeuvre(view: State, unit: Unit): Command {
  const leader = leaderOf(unit);
  const foe = nearestOf(enemiesOf(view, unit.side), leader)!;
  const ours = threatOf(view, unit, foe);
  const pace = paceOf(view, unit, 'walk');
  const away = gap(leader, foe);
  const brawling = ours.blows > 0 && unit.members.some((model) => isEngaged(view, model));
  const charging = brawling || prefersContact(ours);
  if (charging && away <= paceOf(view, unit, 'run') + 2 * RANGE_MARGIN) return charge(view, unit, foe, 'run');
  const toCentre = wayToCentre(view, leader, pace);
  if (toCentre) return follow(view, unit, leader, toCentre, away > ours.range + pace ? 'run' : 'walk');
  const touching = leader.radius + foe.radius;
  if (charging) return follow(view, unit, leader, route(view.ground, leader, foe, touching + INCH), 'run');
  const standoff = new Standoff(view, leader, foe, ours);
  const place = away <= ours.range + pace + RANGE_MARGIN ? standoff.bestPlace(pace) : null;
  if (place === leader) return { type: 'hold', unit: unit.id };
  if (place) return follow(view, unit, leader, [place], 'walk');
  const hurries =
    away > ours.range + pace + RANGE_MARGIN && (standoff.outranged || away > ours.range + 3 * pace);
  return follow(
    view,
    unit,
    leader,
    route(view.ground, leader, foe, touching + 2 * INCH),
    hurries ? 'run' : 'walk',
  );
}
