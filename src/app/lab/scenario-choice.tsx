import { tiles as otherTiles } from '../home/other-tiles';
import { tiles } from '../home/preset-tiles';
import type { Desk } from './desk';
import { Choice } from './fields';

interface Props {
  readonly desk: Desk;
  readonly label: string;
  /** What it is called to have no scenario. Without it, the game's first stands for none. */
  readonly none?: string;
  /** Others are to play in place of its sides, of which its goal speaks. */
  readonly recast?: boolean;
  readonly attempt: (task: () => Promise<void>) => void;
}

export function ScenarioChoice({ desk, label, none, recast, attempt }: Props) {
  const { game, kit, tables } = desk.bench.value;
  const chosen = desk.scenario.value ?? (none ? '' : kit.tables[0]!);
  const files = desk.ownScenarios.value;
  const presets = [...tiles, ...otherTiles].filter(({ ruleset }) => ruleset === desk.ruleset);
  const ownId = (place: number) => `own file ${place}`;
  const scene = game.rules.emptyScene(tables[0]);
  return (
    <Choice
      label={label}
      value={typeof chosen === 'string' ? chosen : ownId(files.indexOf(chosen))}
      options={[
        ...(none ? [['', none] as const] : []),
        ...files.map(({ name }, place) => [ownId(place), name] as const),
        ...presets.map(({ name, title }) => [name, title] as const),
      ]}
      hint={desk.scenario.value && !recast ? scene.goal : undefined}
      choose={(id) =>
        attempt(() => desk.setScenario(files.find((_, place) => ownId(place) === id) ?? (id || undefined)))
      }
    />
  );
}
