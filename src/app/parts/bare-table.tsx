import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';
import type { Rect } from '../../core/geometry';
import { INCH } from '../../core/inches';
import type { Landmark, Scene, Shape } from '../../table/scene';
import { patchColourOf, pieceColourOf, shade, SIDE_COLOURS, TABLE_COLOURS } from '../../tabletop/palette';

/** How far a shadow falls for each unit of height. */
const SHADOW = 0.16;

const box = ({ x, y, width, depth }: Rect) => ({ x, y, width, height: depth });

const OUTLINE = { fill: '#fff3', stroke: '#fff', 'stroke-width': 18, 'stroke-dasharray': '70 50' };

function Outline(shape: Shape) {
  if (shape.kind === 'circle')
    return <circle cx={shape.x} cy={shape.y} r={shape.radius} {...OUTLINE} fill="none" />;
  if (shape.kind === 'rect') return <rect {...box(shape)} {...OUTLINE} />;
  return <line x1={shape.from.x} y1={shape.from.y} x2={shape.to.x} y2={shape.to.y} {...OUTLINE} />;
}

function Patch(landmark: Landmark) {
  const colour = patchColourOf(landmark);
  return colour && landmark.shape.kind === 'rect' && <rect {...box(landmark.shape)} fill={colour} />;
}

/** A table without its models, which `children` may draw. */
export function BareTable({ scene, children }: { scene: Scene; children: ComponentChildren }) {
  const studs = useId();
  const { width, depth } = scene;
  return (
    <svg class="table-picture" viewBox={`0 0 ${width} ${depth}`} role="img" aria-label="The table">
      <pattern id={studs} width={INCH} height={INCH} patternUnits="userSpaceOnUse">
        <circle cx={55} cy={57} r={27} opacity={0.13} />
        <circle cx={50} cy={50} r={26} fill="#fff" opacity={0.13} />
      </pattern>
      <rect width={width} height={depth} fill={TABLE_COLOURS.baseplate} />
      {scene.landmarks.map(Patch)}
      {scene.sides.map(({ zone }, side) => (
        <rect {...box(zone)} fill={SIDE_COLOURS[side]} opacity={0.3} />
      ))}
      {scene.terrain.map((piece) => (
        <rect
          {...box(piece)}
          transform={`translate(${piece.height * SHADOW} ${piece.height * SHADOW})`}
          opacity={0.3}
        />
      ))}
      {scene.terrain.map((piece) => {
        const colour = pieceColourOf(piece);
        return <rect {...box(piece)} rx={8} fill={colour} stroke={shade(colour, -0.4)} stroke-width={10} />;
      })}
      <rect width={width} height={depth} fill={`url(#${studs})`} />
      {scene.landmarks.map((landmark) => !patchColourOf(landmark) && Outline(landmark.shape))}
      {children}
    </svg>
  );
}
