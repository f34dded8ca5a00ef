import type { Bench } from './bench';
import { Faults } from './faults';
import { Choice, Field } from './fields';
import { sideOptions } from './plot-panel';
import { aimAt, chooseObjective, targetOf, targetsOf } from './plots';
import { measuresOf } from './table-view';

export function ObjectivePanel({ bench }: { bench: Bench }) {
  const { draft, layout, review, kit } = bench;
  const { objective } = draft;
  const kind = kit.workshop.objectives.find(({ id }) => id === objective?.kind);
  const target = targetOf(bench);
  const goal = review.scenario && kit.game.rules.emptyScene(review.scenario.setup).goal;
  return (
    <section>
      <h2>Victory</h2>
      <div class="entries">
        <Choice
          label="Objective"
          value={kind?.id ?? ''}
          none="None"
          options={kit.workshop.objectives}
          choose={(id) => chooseObjective(bench, id)}
        />
        {kind?.needs.includes('side') && (
          <Choice
            label="Attacker"
            value={String(objective?.side)}
            options={sideOptions(bench)}
            choose={(side) => bench.set(['objective', 'side'], Number(side))}
          />
        )}
        {kind?.needs.includes('share') && (
          <Field bench={bench} path={['objective', 'share']} label="Share" holds="figure" />
        )}
        {objective && kind?.needs.includes('building') && (
          <Choice
            label="Target"
            value={target < 0 ? '' : String(target)}
            none={target < 0 ? 'Draw a building, and choose it' : undefined}
            options={targetsOf(bench).map((index) => {
              const piece = layout.terrain[index]!;
              return { id: String(index), name: `${piece.name}, ${measuresOf(bench, piece)}` };
            })}
            choose={(index) => aimAt(bench, Number(index), objective)}
          />
        )}
      </div>
      <Faults faults={bench.faultsUnder(['objective']).filter(({ path }) => path[1] !== 'share')} />
      <p class="aside">{kind?.about ?? goal}</p>
    </section>
  );
}
