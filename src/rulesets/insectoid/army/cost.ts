import type { Catalogue } from '../catalogue/catalogue';
import type { Army, ArmyModel } from './army';

export const modelCost = (model: ArmyModel, catalogue: Catalogue): number =>
  model.gear.reduce(
    (cost, id) => cost + catalogue.gear[id]!.figures.cost.value,
    catalogue.units[model.unit]!.figures.cost.value,
  );

export const armyCost = (army: Army, catalogue: Catalogue): number =>
  army.squads.flatMap((squad) => squad.models).reduce((cost, model) => cost + modelCost(model, catalogue), 0);
