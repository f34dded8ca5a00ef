// An ESLint rule: imports between the folders of src run one way.

import { isBuiltin } from 'node:module';
import { dirname, relative, resolve, sep } from 'node:path';

const SOURCE = resolve(import.meta.dirname, '../../src');

const ENGINE = ['core', 'table', 'engine'];
const HEADLESS = [...ENGINE, 'rulesets', 'replay', 'lab', 'analysis', 'library'];

const MAY_IMPORT = {
  core: [],
  table: ['core'],
  engine: ['core', 'table'],
  files: ENGINE,
  encounter: [...ENGINE, 'files'],
  rulesets: [...ENGINE, 'files', 'encounter'],
  replay: ENGINE,
  lab: ENGINE,
  analysis: [...ENGINE, 'replay', 'lab'],
  library: [...HEADLESS, 'files', 'encounter'],
  tabletop: ['core', 'table'],
  app: [...HEADLESS, 'tabletop'],
  cli: HEADLESS,
  api: [...HEADLESS, 'cli'],
};

/** Inside a rule set, each may import those before it. Anything not listed, such as `files`, is on top. */
const LAYERS = ['catalogue', 'army', 'state', 'mechanics', 'abilities', 'phases', 'bots', 'prompts'];

const heightOf = (layer) => (LAYERS.includes(layer) ? LAYERS.indexOf(layer) : LAYERS.length);

const partsOf = (path) => relative(SOURCE, path).split(sep);

function faultOf(file, specifier) {
  const [folder, ruleset, layer] = partsOf(file);
  if (isBuiltin(specifier))
    return ['cli', 'api'].includes(folder) ? null : `${folder} runs in browsers, which have no Node.`;
  if (!specifier.startsWith('.')) return null;
  const [toFolder, toRuleset, toLayer] = partsOf(resolve(dirname(file), specifier));
  if (toFolder === '..') return null;
  if (toFolder !== folder) {
    return MAY_IMPORT[folder]?.includes(toFolder) ? null : `${folder} may not import ${toFolder}.`;
  }
  if (folder !== 'rulesets') return null;
  if (toRuleset !== ruleset) return 'Rule sets never import each other.';
  return heightOf(toLayer) > heightOf(layer) ? `${layer} may not import ${toLayer}.` : null;
}

export const importDirections = {
  meta: { type: 'problem', schema: [] },
  create: (context) => ({
    'ImportDeclaration, ImportExpression, TSImportType, ExportAllDeclaration, ExportNamedDeclaration'({
      source,
    }) {
      const message = typeof source?.value === 'string' && faultOf(context.filename, source.value);
      if (message) context.report({ node: source, message });
    },
  }),
};
