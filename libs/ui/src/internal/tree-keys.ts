type Row = { level: number; expanded?: boolean };

/** Where a key takes the cursor in a tree, whose rows are given from top to bottom. */
export function rowAfterKey(rows: readonly Row[], at: number, key: string, page: number) {
  const { level = 1, expanded } = rows[at] ?? {};
  const within = (index: number) => Math.max(0, Math.min(index, rows.length - 1));
  switch (key) {
    case 'ArrowDown':
    case 'j':
      return within(at + 1);
    case 'ArrowUp':
    case 'k':
      return within(at - 1);
    case 'PageDown':
      return within(at + page);
    case 'PageUp':
      return within(at - page);
    case 'Home':
      return 0;
    case 'End':
      return rows.length - 1;
    case 'ArrowRight':
      if (expanded === false) return 'toggle';
      return (rows[at + 1]?.level ?? 0) > level ? at + 1 : at;
    case 'ArrowLeft': {
      if (expanded) return 'toggle';
      const parent = rows.findLastIndex((row, index) => index < at && row.level < level);
      return parent < 0 ? at : parent;
    }
    default:
      return undefined;
  }
}
