// The app's type as style rules that need no other file, for what is saved to be read elsewhere.

import regular from '@fontsource/alegreya-sans/files/alegreya-sans-latin-400-normal.woff2?url';
import bold from '@fontsource/alegreya-sans/files/alegreya-sans-latin-700-normal.woff2?url';
import display from '@fontsource/alegreya-sc/files/alegreya-sc-latin-700-normal.woff2?url';

async function faceOf(family: string, weight: number, address: string): Promise<string> {
  const bytes = new Uint8Array(await (await fetch(address)).arrayBuffer());
  const data = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return `@font-face{font-family:'${family}';font-weight:${weight};src:url(data:font/woff2;base64,${data})}`;
}

/** Empty if they cannot be fetched, when the reader's own type will do. */
export const embeddedFonts = (): Promise<string> =>
  Promise.all([
    faceOf('Alegreya Sans', 400, regular),
    faceOf('Alegreya Sans', 700, bold),
    faceOf('Alegreya SC', 700, display),
  ]).then(
    (faces) => faces.join('\n'),
    () => '',
  );
