import type { Side } from '../../core/side';
import { MAP_SQUARES, sizeOf } from '../../lab/dossier';
import type { Scene } from '../../table/scene';
import { TablePicture } from '../parts/table-picture';
import { Figure } from './chart';
import { COLOURS } from './picture';

interface Props {
  readonly scene: Scene;
  readonly side: Side;
  readonly army: string;
  /** What its members are called. */
  readonly models: string;
  readonly deaths: readonly number[];
  /** The most in one square of either army's map, so that the two share a scale. */
  readonly most: number;
}

/** Of the fullest square. Rarer deaths would only be specks. */
const LEAST_SHOWN = 0.01;

export function DeathMap({ scene, side, army, models, deaths, most }: Props) {
  const { width, depth, title } = scene;
  const { zone } = scene.sides[side];
  const [across, down] = [width / MAP_SQUARES, depth / MAP_SQUARES];
  const largest = 0.62 * Math.min(across, down);
  const letter = width / 26;
  const { symmetric } = sizeOf(scene);
  const upright = zone.depth > zone.width;
  return (
    <Figure
      title={`Where ${army} lost ${models}`}
      note={`On ${title}; the larger the dot, the more died. ${symmetric ? 'Battles with sides swapped are turned half round.' : 'Both sides’ battles are shown as they were fought.'}`}
    >
      <svg class="death-map" viewBox={`0 0 ${width} ${depth}`} role="img" aria-label={`Losses of ${army}`}>
        <TablePicture scene={scene} />
        <rect width={width} height={depth} fill={COLOURS.paper} opacity={0.4} />
        <g fill={COLOURS.ink} stroke={COLOURS.paper} stroke-width={largest / 12}>
          <text
            transform={`translate(${zone.x + zone.width / 2} ${zone.y + zone.depth / 2}) rotate(${upright ? -90 : 0})`}
            font-size={letter}
            font-weight={700}
            stroke-width={letter / 4}
            stroke-linejoin="round"
            paint-order="stroke"
            text-anchor="middle"
            dominant-baseline="middle"
          >
            {symmetric && 'Starts here'}
          </text>
          {deaths.map(
            (count, square) =>
              count > LEAST_SHOWN * most && (
                <circle
                  cx={((square % MAP_SQUARES) + 0.5) * across}
                  cy={(Math.floor(square / MAP_SQUARES) + 0.5) * down}
                  r={largest * Math.sqrt(count / most)}
                />
              ),
          )}
        </g>
      </svg>
    </Figure>
  );
}
