// All that a test of the Insectoid rules needs.

export * from './dice';
export * from './orders';
export * from './scenario';
export * from './skirmish';
