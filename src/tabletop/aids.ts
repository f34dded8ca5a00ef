// Draws an Overlay: the rings, areas, ghosts and tags that help a choice.

import { Container } from 'pixi.js';
import { centreOf, type Circle } from '../core/geometry';
import type { Area } from '../table/marks';
import { findInScene, type Scene, type ScenePiece, type Token } from '../table/scene';
import { ahead, between, edgeToEdge } from './bearings';
import type { Overlay } from './board';
import { drawCursor, drawJourney, drawRuler, drawSightLines, drawTrails } from './guides';
import { bubble, empty, Pins } from './labels';
import { Models } from './models';
import { SIGNAL_COLOURS, TABLE_COLOURS } from './palette';
import { Pen, type Line, type Wash } from './pen';
import type { Pictures } from './pictures';
import { regionOf, type Region } from './region';
import { Rings, type Ring } from './rings';
import { placeTags, type PlacedTag } from './tags';
import { drawReaches, drawThreats, THREAT_COLOUR } from './warnings';

const { danger, fire, wary } = SIGNAL_COLOURS;
const { paper } = TABLE_COLOURS;

/** In the order drawn. Each differs from its neighbours in line as well as in colour. */
const WASHES: Readonly<Record<Area['role'], Wash>> = {
  threat: { colour: THREAT_COLOUR, width: 3, dash: 14, tint: 0.16 },
  range: { colour: '#bdf1ff', width: 1.5, dash: 3, tint: 0.08 },
  zone: { colour: paper, width: 2, tint: 0.16 },
  run: { colour: wary, width: 2, dash: 8, tint: 0.12 },
  walk: { colour: paper, width: 2, tint: 0.2 },
  forbidden: { colour: danger, width: 2, dash: 4, tint: 0.24 },
  blast: { colour: fire, width: 3, tint: 0.3 },
};

const asCircle = (thing: Token | ScenePiece): Circle =>
  'radius' in thing ? { x: thing.x, y: thing.y, radius: thing.radius } : { ...centreOf(thing), radius: 0 };

export class Aids {
  /** Lies on the ground and the roofs, under the models. */
  readonly below = new Container({ isRenderGroup: true });
  readonly above = new Container({ isRenderGroup: true });
  private readonly areas = this.below.addChild(new Pen());
  private readonly ground = this.below.addChild(new Pen());
  private readonly rings = this.below.addChild(new Rings());
  /** Over the models, so that no crowd can hide them. */
  private readonly highRings = this.above.addChild(new Rings());
  private readonly ghostLayer = this.above.addChild(new Container({ alpha: 0.75 }));
  private readonly sights = this.above.addChild(new Pen());
  private readonly tags = this.above.addChild(new Pins());
  private readonly ghosts: Models;
  private regions: [Region, Wash][] = [];
  private ringed: (Ring & { readonly high: boolean })[] = [];
  private drawnAreas = '';
  private drawnTags = '';

  constructor(pictures: Pictures) {
    const layer = (): Container => this.ghostLayer.addChild(new Container());
    this.ghosts = new Models(pictures, { bases: layer(), figures: layer(), marks: layer(), sky: layer() });
  }

  show(overlay: Overlay, scene: Scene, pixel: number): void {
    const things = new Map([...scene.tokens, ...scene.terrain].map((thing) => [thing.id, thing]));
    const find = (id: number): (Token | ScenePiece)[] => {
      const thing = things.get(id);
      return !thing || ('fallen' in thing && thing.fallen) ? [] : [thing];
    };
    this.showAreas(overlay.areas ?? [], scene, pixel);
    for (const pen of [this.ground, this.sights]) pen.clear().pixel = pixel;
    this.ringed = [];
    const { ready = [], selected = [], caught = [], targets = [], aim, ruler, cursor, journey } = overlay;
    if (journey) drawJourney(this.ground, journey);
    drawTrails(this.ground, overlay.trails ?? []);
    drawSightLines(this.sights, overlay.sightLines ?? []);
    for (const thing of ready.filter((id) => !selected.includes(id)).flatMap(find)) {
      this.around(thing, 3, { colour: paper, width: 2 });
    }
    for (const thing of selected.flatMap(find)) this.around(thing, 4, { colour: '#ffffff', width: 4 });
    for (const thing of caught.flatMap(find)) {
      this.around(thing, 2, { colour: fire, width: 3 }, true);
      this.sights.ticks(asCircle(thing), Math.PI / 4, { colour: wary, width: 3 });
    }
    const tagged = targets.flatMap(({ id, tag }) => find(id).map((thing) => ({ thing, tag })));
    for (const { thing } of tagged) this.around(thing, 3, { colour: danger, width: 2 });
    for (const target of aim ? find(aim.target) : []) {
      this.showAim(aim!.from.flatMap(find).map(asCircle), asCircle(target));
    }
    const threats = (overlay.threats ?? []).flatMap((threat) =>
      find(threat.token).map((thing) => ({ ...threat, from: asCircle(thing) })),
    );
    drawThreats(this.sights, threats);
    this.showGhosts(overlay, scene, pixel);
    this.rings.show(
      this.ringed.filter(({ high }) => !high),
      pixel,
    );
    this.highRings.show(
      this.ringed.filter(({ high }) => high),
      pixel,
    );
    if (ruler) drawRuler(this.sights, ruler);
    if (cursor) drawCursor(this.sights, cursor);
    const tags = tagged.map(({ thing, tag }) => ({
      base: 'kind' in thing ? { ...centreOf(thing), radius: thing.depth / 2 } : asCircle(thing),
      text: tag,
      aimed: thing.id === aim?.target,
    }));
    tags.push(...drawReaches(this.ground, overlay.reaches ?? [], WASHES, scene));
    for (const { x, y, label } of journey?.halts ?? [])
      tags.push({ base: { x, y, radius: 0 }, text: label, aimed: false });
    if (ruler) {
      const base = { ...between(ruler.from, ruler.to, 0.5), radius: 5 * pixel };
      tags.unshift({ base, text: ruler.label, aimed: true });
    }
    const standing = scene.tokens.filter(({ fallen }) => !fallen);
    this.showTags(placeTags(tags, standing, pixel), pixel);
  }

  /** Frees the pictures that the rings were made of. */
  release(): void {
    for (const rings of [this.rings, this.highRings]) rings.show([], 1);
  }

  private around(thing: Circle | ScenePiece, clear: number, line: Line, high = false): void {
    if ('radius' in thing) this.ringed.push({ base: thing, clear, line, high });
    else this.sights.around(thing, clear, line);
  }

  private showAreas(areas: readonly Area[], scene: Scene, pixel: number): void {
    const drawn = JSON.stringify([areas, scene.width, scene.depth]);
    if (drawn === this.drawnAreas && pixel === this.areas.pixel) return;
    if (drawn !== this.drawnAreas) {
      this.regions = Object.entries(WASHES).map(([role, wash]) => {
        const shapes = areas.filter((area) => area.role === role).map(({ shape }) => shape);
        return [regionOf(shapes, scene), wash];
      });
    }
    this.drawnAreas = drawn;
    this.areas.clear().pixel = pixel;
    for (const [region, wash] of this.regions) if (region.cells.length > 0) this.areas.region(region, wash);
  }

  private showAim(shooters: readonly Circle[], target: Circle): void {
    const lines = shooters.map((from) => edgeToEdge(from, target));
    this.sights.ways(lines, { colour: '#ffd9d2', width: 1.5, dash: 6 });
    this.around(target, 3, { colour: danger, width: 2.5 }, true);
    this.sights.ticks(target, 0, { colour: '#ffffff', width: 2 });
  }

  private showGhosts({ ghosts = [], refused }: Overlay, scene: Scene, pixel: number): void {
    const colour = refused ? danger : paper;
    this.ghosts.show(
      ghosts.map(({ token }) => token),
      scene,
    );
    this.ghosts.rescale(pixel);
    this.ghostLayer.tint = refused ? 0xff9d94 : 0xffffff;
    for (const { token, path } of ghosts) {
      const start = findInScene(scene, token.id);
      if (path.length > 0) this.ground.ways([start ? [start, ...path] : path], { colour, width: 2, dash: 5 });
      this.around(token, 2, { colour, width: 2 });
      if (!refused) continue;
      const bar = [-1, 1].map((end) => ahead(token, -Math.PI / 4, end * token.radius));
      this.sights.ways([bar], { colour, width: 3 });
    }
  }

  private showTags(tags: readonly PlacedTag[], pixel: number): void {
    this.tags.rescale(pixel);
    const drawn = JSON.stringify(tags);
    if (drawn === this.drawnTags) return;
    this.drawnTags = drawn;
    empty(this.tags);
    for (const { at, text, aimed, below } of tags) {
      this.tags.pin(bubble(text, aimed ? wary : paper, aimed ? 15 : 12, below), at).zIndex = aimed ? 1 : 0;
    }
  }
}
