import { useMemo } from 'react';
import { CodeBlock, type CodeBlockProps } from './CodeBlock';
import styles from './CodeBlock.module.css';

/** Past this, colouring would make more elements than a page can carry smoothly. */
const MAX_COLOURED_LENGTH = 50_000;
const TOKEN = /("(?:[^"\\]|\\.)*":?|-?\d[\d.e+-]*|true|false|null)/;

function colour(json: string) {
  if (json.length > MAX_COLOURED_LENGTH) return json;
  return json.split(TOKEN).map((part, index) => {
    if (index % 2 === 0) return part;
    const kind = part.endsWith(':')
      ? styles.key
      : part.startsWith('"')
        ? styles.string
        : styles.literal;
    return (
      <span key={index} className={kind}>
        {part}
      </span>
    );
  });
}

export function JsonView({
  value,
  ...block
}: Omit<CodeBlockProps, 'children'> & { value: unknown }) {
  const content = useMemo(() => colour(JSON.stringify(value ?? null, null, 2)), [value]);
  return <CodeBlock {...block}>{content}</CodeBlock>;
}
