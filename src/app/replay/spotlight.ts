// What the watcher has picked out: a unit to trace, the ruler, and the action for the camera.

import { computed, signal } from '@preact/signals';
import { around, gap, type Circle } from '../../core/geometry';
import { INCH } from '../../core/inches';
import { capitalised } from '../../core/words';
import { partiesTo } from '../../replay/parties';
import { trailOf, type Halt, type Trail } from '../../replay/trail';
import { unitsOf } from '../../replay/units';
import type { TableEvent } from '../../table/events';
import type { Scene } from '../../table/scene';
import type { Overlay } from '../../tabletop/board';
import { cycled } from '../battle/cycled';
import { Ruler } from '../battle/ruler';
import type { Hands } from '../stage/board-view';
import { turnWordOf } from '../words';
import type { Viewing } from './viewing';

function haltName({ from, to }: Halt, scene: Scene): string {
  const named = (turn: number) =>
    turn === 0 ? 'Start' : `${capitalised(turnWordOf(scene)).charAt(0)}${turn}`;
  return from === to ? named(from) : `${named(from)}–${named(to)}`;
}

/** The ground that an event covers besides that of its parties. */
function groundOf(event: TableEvent): Circle[] {
  if (event.type === 'move')
    return event.strides.flatMap(({ path }) => path.map((point) => around(point, 0)));
  if (event.type === 'place') return [...event.tokens];
  if (event.type === 'blast') return [event];
  return event.type === 'power' && event.at ? [around(event.at, 0)] : [];
}

export class Spotlight {
  readonly units = computed(() => unitsOf(this.viewing.reel.value));
  readonly group = signal<number | null>(null);
  /** The unit whose log and trail are shown. */
  readonly unit = computed(() => this.units.value.find(({ group }) => group === this.group.value));
  readonly trailed = signal(true);
  readonly ruler = signal<Ruler | null>(null);
  private readonly trail = computed(
    () => this.unit.value && trailOf(this.viewing.reel.value, this.unit.value),
  );

  constructor(private readonly viewing: Viewing) {}

  get hands(): Partial<Hands> {
    return this.ruler.value ?? { tap: (_, id) => this.pickBy(id) };
  }

  get overlay(): Overlay {
    const selected = this.unit.value?.tokens.map(({ id }) => id);
    const trail = this.trailed.value ? this.trail.value : undefined;
    return { selected, journey: trail && this.journeyOn(trail, selected!), ...this.ruler.value?.overlay };
  }

  /** Whose card to show when none is pointed at: one of the unit picked, or else whoever is acting. */
  get subject(): number | undefined {
    const { stage } = this.viewing;
    const ids = this.unit.value?.tokens.map(({ id }) => id);
    const actors = this.actionEvents.flatMap(partiesTo);
    if (!ids) return actors[0];
    return actors.find((id) => ids.includes(id)) ?? ids.find((id) => stage.standing(id)) ?? ids[0];
  }

  /** The ground on which the action on show takes place. */
  groundOfAction(): Circle[] {
    const { stage } = this.viewing;
    return (
      this.actionEvents
        // Badges come and go all over the table as a turn ends.
        .filter(({ type }) => type !== 'badge' && type !== 'effect')
        .flatMap((event) => [
          ...partiesTo(event).flatMap((id) => stage.placeOf(id) ?? []),
          ...groundOf(event),
        ])
    );
  }

  pick(group: number | null): void {
    this.group.value = group;
    this.viewing.stage.tapped.value = null;
  }

  /** Goes round the units, and through none. */
  pickNext(way: 1 | -1): void {
    const groups = [null, ...this.units.value.map(({ group }) => group)];
    this.pick(cycled(groups, this.unit.value?.group ?? null, way) ?? null);
  }

  toggleRuler(): void {
    this.ruler.value = this.ruler.value ? null : new Ruler(this.viewing.stage);
  }

  private get actionEvents(): TableEvent[] {
    const { from, to } = this.viewing.action.value;
    return this.viewing.reel.value.events.slice(from, to);
  }

  private journeyOn({ legs, halts }: Trail, ids: readonly number[]): Overlay['journey'] {
    const { stage } = this.viewing;
    const standing = ids.flatMap((id) => stage.standing(id) ?? []);
    return {
      gone: legs.filter(({ index }) => index < stage.shown.value).map(({ way }) => way),
      coming: legs.filter(({ index }) => index >= stage.shown.value).map(({ way }) => way),
      // A label where the unit now stands would hide it.
      halts: halts
        .filter((halt) => standing.every((token) => gap(token, around(halt, 0)) > INCH))
        .map((halt) => ({ ...halt, label: haltName(halt, stage.record.scene) })),
    };
  }

  private pickBy(id: number | null): void {
    this.group.value =
      this.units.value.find(({ tokens }) => tokens.some((token) => token.id === id))?.group ?? null;
  }
}
