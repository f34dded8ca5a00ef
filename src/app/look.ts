// The type, palette and controls of every page.

import '@fontsource/alegreya-sans/latin-400.css';
import '@fontsource/alegreya-sans/latin-400-italic.css';
import '@fontsource/alegreya-sans/latin-700.css';
import '@fontsource/alegreya-sc/latin-700.css';
import './styles/base.css';
import './styles/controls.css';
import { SIDE_COLOURS, TABLE_COLOURS } from '../tabletop/palette';

// The panels take these from the board, so that the two always match.
const { wood, baseplate } = TABLE_COLOURS;
const colours = { wood, baseplate, 'side-0': SIDE_COLOURS[0], 'side-1': SIDE_COLOURS[1] };
for (const [name, colour] of Object.entries(colours)) document.body.style.setProperty(`--${name}`, colour);
