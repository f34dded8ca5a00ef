import type { Block, Span, Text } from '../../engine/manual';
import { OriginMark } from '../parts/origin-mark';

function spanOf(span: Span) {
  if (typeof span === 'string') return span;
  if ('term' in span) return <strong>{span.term}</strong>;
  if ('code' in span) return <code>{span.code}</code>;
  if ('mark' in span) return <OriginMark origin={span.mark} />;
  return (
    <span class="figure">
      {span.value}
      <OriginMark origin={span.origin} />
    </span>
  );
}

const spansOf = (text: Text = []) => text.map(spanOf);

export function BlockView(block: Block) {
  switch (block.kind) {
    case 'heading':
      return <h3>{block.title}</h3>;
    case 'paragraph':
      return <p>{spansOf(block.text)}</p>;
    case 'code':
      return <pre tabIndex={0}>{block.source}</pre>;
    case 'list':
      return (
        <ul>
          {block.items.map((item) => (
            <li>{spansOf(item)}</li>
          ))}
        </ul>
      );
    case 'table':
      return (
        <div class="wide" tabIndex={0}>
          <table>
            <thead>
              <tr>
                {block.columns.map((column) => (
                  <th scope="col">{column}</th>
                ))}
              </tr>
            </thead>
            <tbody>
              {block.rows.map((cells) => (
                <tr>
                  {cells.map((cell) => (
                    <td>{spansOf(cell)}</td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      );
  }
}
