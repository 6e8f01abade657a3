import { printable } from './printable';

/** Rows are printed as they are found, so the widths cannot come from them. */
export const tableRow = (widths: number[]) => (cells: string[]) =>
  `${cells.map((cell, index) => printable(cell).padEnd(widths[index] ?? 0)).join('  ')}\n`;
