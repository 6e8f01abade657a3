import { cleanup, fireEvent, render, screen, waitFor } from '@testing-library/react';
import { afterEach, expect, test, vi } from 'vitest';
import { Table } from './Table';
import { countMoved } from './useSlices';

vi.stubGlobal(
  'ResizeObserver',
  class {
    observe() {}
    disconnect() {}
  },
);
afterEach(cleanup);

const names = Array.from({ length: 50 }, (_, index) => `host-${index}`);
const columns = [
  { id: 'name', header: 'Name', sortable: true, firstOrder: 'asc', cell: (name) => name },
];
const table = (props) => (
  <Table
    label="Hosts"
    columns={columns}
    rows={names}
    rowKey={String}
    onRowClick={String}
    {...props}
  />
);
const shown = () => screen.getAllByRole('cell').map((cell) => cell.textContent);

test('one arrival moves two rows, and a reversal moves them all', () => {
  expect(countMoved(names, names)).toBe(0);
  expect(countMoved(names, ['new', ...names.slice(0, -1)])).toBe(2);
  expect(countMoved(names, names.toReversed())).toBe(50);
});

test('every row is drawn, in order, after each change', () => {
  const { rerender } = render(table());
  for (const rows of [names.toReversed(), names.slice(0, 3), names, [...names, 'last']]) {
    rerender(table({ rows }));
    expect(shown()).toEqual(rows);
    expect(screen.getByRole('table').ariaBusy).toBe('false');
  }
});

test('a row far down keeps the focus when many rows arrive', () => {
  const { rerender } = render(table());
  const row = screen.getByRole('row', { name: 'host-40' });
  fireEvent.focusIn(row);
  row.focus();
  rerender(table({ rows: [...names.map((name) => `new-${name}`), ...names] }));
  expect(document.activeElement).toBe(row);
});

test('a heading shows the order asked for until the owner gives it', async () => {
  const onSort = vi.fn();
  const { rerender } = render(table({ onSort }));
  fireEvent.click(screen.getByRole('button', { name: 'Name' }));
  expect(screen.getByRole('columnheader').ariaSort).toBe('ascending');
  expect(screen.getByRole('table').ariaBusy).toBe('true');
  await waitFor(() => expect(onSort).toHaveBeenCalledWith({ id: 'name', order: 'asc' }));

  rerender(table({ onSort, sort: { id: 'name', order: 'asc' } }));
  expect(screen.getByRole('table').ariaBusy).toBe('false');
  fireEvent.click(screen.getByRole('button', { name: 'Name' }));
  await waitFor(() => expect(onSort).toHaveBeenLastCalledWith({ id: 'name', order: 'desc' }));
});

test('rows that share a key are all drawn', () => {
  const warned = vi.spyOn(console, 'error').mockImplementation(() => undefined);
  render(table({ rows: ['a', 'b', 'a'] }));
  warned.mockRestore();
  expect(shown()).toEqual(['a', 'b', 'a']);
});
