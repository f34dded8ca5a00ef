import type { Scene, Token } from '../table/scene';
import { Model, type ModelLayers } from './model';
import type { Pictures } from './pictures';
import { stanceOf } from './stance';

/** Keeps one model for each of a changing list of tokens. */
export class Models {
  private readonly byId = new Map<number, Model>();
  private pixel = 1;

  constructor(
    private readonly pictures: Pictures,
    private readonly layers: ModelLayers,
  ) {}

  get(id: number): Model | undefined {
    return this.byId.get(id);
  }

  show(tokens: readonly Token[], scene: Scene): void {
    const wanted = new Set(tokens.map(({ id }) => id));
    for (const [id, model] of this.byId) {
      if (wanted.has(id)) continue;
      model.destroy();
      this.byId.delete(id);
    }
    for (const token of tokens) this.put(token, scene);
  }

  put(token: Token, scene: Scene): void {
    const stance = stanceOf(token, scene);
    const model = this.byId.get(token.id);
    if (model) model.update(token, stance);
    else this.byId.set(token.id, new Model(this.pictures, this.layers, token, stance, this.pixel));
  }

  rescale(pixel: number): void {
    if (pixel === this.pixel) return;
    this.pixel = pixel;
    for (const model of this.byId.values()) model.rescale(pixel);
  }
}
