// A chart as a PNG that explains itself wherever it is pasted.

import { embeddedFonts } from './fonts';

/** The page's palette, spelt out, since a saved picture has no style sheet. */
export const COLOURS = {
  paper: '#fffaee',
  ink: '#261d1a',
  soft: '#665646',
  brick: '#a5351f',
  rule: '#c8b68f',
};

const BODY = `'Alegreya Sans', system-ui, sans-serif`;
const MARGIN = 20;
const LEADING = 21;
const SHARPNESS = 2;

interface Captions {
  readonly title: string;
  readonly note: string;
  /** What the figures rest on. */
  readonly footnote: string;
}

async function imageOf(svg: SVGSVGElement, width: number, height: number): Promise<HTMLImageElement> {
  const copy = svg.cloneNode(true) as SVGSVGElement;
  copy.setAttribute('width', String(width));
  copy.setAttribute('height', String(height));
  copy.style.fontFamily = BODY;
  copy.style.fontVariantNumeric = 'lining-nums';
  copy.appendChild(document.createElementNS(svg.namespaceURI, 'style')).textContent = await embeddedFonts();
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(copy))}`;
  await image.decode();
  return image;
}

export async function pictureOf(svg: SVGSVGElement, { title, note, footnote }: Captions): Promise<Blob> {
  const { width, height } = svg.getBoundingClientRect();
  const image = await imageOf(svg, width, height);
  const canvas = document.createElement('canvas');
  const pen = canvas.getContext('2d')!;

  function wrapped(text: string, font: string, colour: string) {
    pen.font = font;
    const lines: string[] = [];
    for (const word of text.split(' ')) {
      const longer = `${lines.at(-1)} ${word}`;
      if (lines.length > 0 && pen.measureText(longer).width <= width) lines[lines.length - 1] = longer;
      else lines.push(word);
    }
    return lines.map((line) => ({ line, font, colour }));
  }

  const above = [
    ...wrapped(title, `700 19px 'Alegreya SC', serif`, COLOURS.ink),
    ...wrapped(note, `14px ${BODY}`, COLOURS.soft),
  ];
  const below = wrapped(footnote, `13px ${BODY}`, COLOURS.soft);
  const top = MARGIN + LEADING * above.length + MARGIN / 2;
  canvas.width = SHARPNESS * (width + 2 * MARGIN);
  canvas.height = SHARPNESS * (top + height + LEADING * below.length + MARGIN);
  pen.scale(SHARPNESS, SHARPNESS);
  pen.fillStyle = COLOURS.paper;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.drawImage(image, MARGIN, top, width, height);
  for (const [lines, start] of [[above, MARGIN - 4] as const, [below, top + height + 4] as const]) {
    lines.forEach(({ line, font, colour }, place) => {
      pen.font = font;
      pen.fillStyle = colour;
      pen.fillText(line, MARGIN, start + LEADING * (place + 1), width);
    });
  }
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error('The picture could not be made.')))),
  );
}
