import { cleanup, fireEvent, render, screen } from '@testing-library/react';
import { afterEach, expect, test, vi } from 'vitest';
import { Table } from './Table';

vi.stubGlobal(
  'ResizeObserver',
  class {
    observe() {}
    disconnect() {}
  },
);
afterEach(() => {
  cleanup();
  vi.restoreAllMocks();
});

/** jsdom lays nothing out. */
const measure = (size, read, owner = HTMLElement) =>
  vi.spyOn(owner.prototype, size, 'get').mockImplementation(read);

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

test('every row is drawn, in order, after each change', () => {
  const { rerender } = render(table());
  for (const rows of [names.toReversed(), names.slice(0, 3), names, [...names, 'last']]) {
    rerender(table({ rows }));
    expect(shown()).toEqual(rows);
    expect(screen.getByRole('group').ariaBusy).toBe('false');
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

test('a link keeps the focus when an arrival moves its row', () => {
  const links = [{ id: 'name', header: 'Name', cell: (name) => <a href={name}>{name}</a> }];
  const { rerender } = render(table({ columns: links, rows: ['a', 'b'] }));
  screen.getByRole('link', { name: 'b' }).focus();
  rerender(table({ columns: links, rows: ['new', 'a', 'b'] }));
  expect(document.activeElement).toBe(screen.getByRole('link', { name: 'b' }));
});

test('cells follow new columns, and a change deep inside a row', () => {
  const owners = (prefix) => [
    { id: 'owner', header: 'Owner', cell: ({ host }) => prefix + host.owner.name },
  ];
  const rows = (name) => [{ host: { owner: { name } } }];
  const same = { columns: owners(''), rowKey: () => 1 };
  const { rerender } = render(table({ ...same, rows: rows('Ana') }));
  const changed = rows('Bo');
  rerender(table({ ...same, rows: changed }));
  expect(shown()).toEqual(['Bo']);
  rerender(table({ ...same, rows: changed, columns: owners('Dr ') }));
  expect(shown()).toEqual(['Dr Bo']);
});

test('a heading asks at once for its first order, and then for the reverse', () => {
  const onSort = vi.fn();
  const { rerender } = render(table({ onSort }));
  fireEvent.click(screen.getByRole('button', { name: 'Name' }));
  expect(onSort).toHaveBeenCalledExactlyOnceWith({ id: 'name', order: 'asc' });

  rerender(table({ onSort, sort: { id: 'name', order: 'asc' } }));
  expect(screen.getByRole('columnheader').ariaSort).toBe('ascending');
  fireEvent.click(screen.getByRole('button', { name: 'Name' }));
  expect(onSort).toHaveBeenLastCalledWith({ id: 'name', order: 'desc' });
});

test('while the next rows load, the arrow and the clicks follow the newest props', () => {
  const { rerender } = render(table({ onSort: String, sort: { id: 'name', order: 'desc' } }));
  const heading = screen.getByRole('button', { name: 'Name' });
  const arrow = () => heading.querySelector('svg').getAttribute('class');
  expect(arrow()).not.toContain('ascending');

  const next = { onSort: vi.fn(), onRowClick: vi.fn(), sort: { id: 'name', order: 'asc' } };
  rerender(table({ ...next, loading: true }));
  expect(arrow()).toContain('ascending');
  expect(screen.getByRole('group').ariaBusy).toBe('true');
  fireEvent.click(heading);
  expect(next.onSort).toHaveBeenCalledExactlyOnceWith({ id: 'name', order: 'desc' });
  fireEvent.click(screen.getByRole('cell', { name: 'host-3' }));
  expect(next.onRowClick).toHaveBeenCalledExactlyOnceWith('host-3');

  rerender(table({ ...next, loading: true, selectedKey: 'host-3' }));
  expect(screen.getByRole('row', { current: true }).textContent).toBe('host-3');
  rerender(table({ ...next, rows: names.toReversed() }));
  expect(shown()).toEqual(names.toReversed());
  expect(screen.getByRole('columnheader').ariaSort).toBe('ascending');
});

test('the arrow keys walk the rows, and Enter opens one', () => {
  const onRowClick = vi.fn();
  render(table({ rows: ['a', 'b'], onRowClick, selectedKey: 'a' }));
  fireEvent.keyDown(screen.getByRole('row', { current: true }), { key: 'ArrowDown' });
  fireEvent.keyDown(document.activeElement, { key: 'Enter' });
  expect(onRowClick).toHaveBeenCalledExactlyOnceWith('b');
});

test('ticks add to and take from a selection that reaches beyond the page', () => {
  const [onChange, onRowClick] = [vi.fn(), vi.fn()];
  const selection = { rows: ['far', 'a'], onChange, header: 'Pick', label: (row) => `Pick ${row}` };
  render(table({ rows: ['a', 'b'], selection, onRowClick }));
  fireEvent.click(screen.getByRole('checkbox', { name: 'Pick b', checked: false }));
  fireEvent.click(screen.getByRole('checkbox', { name: 'Pick a', checked: true }));
  expect(onChange.mock.calls).toEqual([[['far', 'a', 'b']], [['far']]]);
  expect(onRowClick).not.toHaveBeenCalled();
});

test('a row opens to show more, and closes again', () => {
  const expansion = {
    header: 'More',
    label: (row) => `More on ${row}`,
    content: (row) => `All of ${row}`,
  };
  render(table({ rows: ['a', 'b'], expansion }));
  fireEvent.click(screen.getByRole('button', { name: 'More on a', expanded: false }));
  expect(shown().filter(Boolean)).toEqual(['a', 'All of a', 'b']);
  fireEvent.click(screen.getByRole('button', { name: 'More on a', expanded: true }));
  expect(shown().filter(Boolean)).toEqual(['a', 'b']);
});

test("dragging a heading's border moves width from one column to the next, and sorts nothing", () => {
  measure('offsetWidth', () => 200);
  measure('offsetLeft', function () {
    return parseFloat(this.style.left);
  });
  const onSort = vi.fn();
  const two = [...columns, { id: 'length', header: 'Length', cell: (name) => name.length }];
  render(table({ rows: ['a'], columns: two, resizable: true, onSort }));
  const headings = screen.getAllByRole('columnheader');
  const border = headings[0].firstElementChild;
  fireEvent.mouseDown(border, { clientX: 200 });
  fireEvent.mouseMove(document, { clientX: 250 });
  fireEvent.mouseUp(document);
  fireEvent.click(border);
  expect(headings.map((heading) => getComputedStyle(heading).width)).toEqual(['250px', '150px']);
  expect(onSort).not.toHaveBeenCalled();
});

test('of 10,000 rows, only those near the view are drawn', async () => {
  measure('offsetHeight', () => 360);
  measure('offsetWidth', () => 800);
  measure('clientHeight', () => 360, Element);
  vi.spyOn(Element.prototype, 'getBoundingClientRect').mockReturnValue(new DOMRect(0, 0, 800, 360));
  const rows = Array.from({ length: 10_000 }, (_, index) => `host-${index}`);
  render(table({ rows, virtualHeight: 360, selectedKey: 'host-5000' }));
  await screen.findByRole('row', { name: 'host-0' });
  expect(screen.getByRole('table').ariaRowCount).toBe('10001');

  fireEvent.scroll(screen.getByRole('table').parentElement, { target: { scrollTop: 5000 * 36 } });
  const row = await screen.findByRole('row', { name: 'host-5000', current: true });
  expect(row.ariaRowIndex).toBe('5002');
  expect(shown().length).toBeLessThan(40);
});

test('a cell with nothing to show, and a skeleton, hold no text', () => {
  const control = { rows: [], header: 'More', label: String, content: String };
  const props = {
    columns: [{ id: 'name', cell: () => false }],
    selection: control,
    expansion: control,
  };
  const { container, rerender } = render(table({ ...props, rows: [], loading: true }));
  expect(container.querySelector('tbody').textContent).toBe('');
  rerender(table({ ...props, rows: ['a'] }));
  expect(shown()).toEqual(['', '', '']);
});

test('rows that share a key are all drawn', () => {
  const warned = vi.spyOn(console, 'error').mockImplementation(() => undefined);
  render(table({ rows: ['a', 'b', 'a'] }));
  warned.mockRestore();
  expect(shown()).toEqual(['a', 'b', 'a']);
});
