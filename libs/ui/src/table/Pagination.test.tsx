import { cleanup, fireEvent, render, screen } from '@testing-library/react';
import { afterEach, expect, test, vi } from 'vitest';
import { Pagination } from './Pagination';

afterEach(cleanup);

test.each([
  { offset: 0, press: 'Previous', asked: [] },
  { offset: 0, press: 'Next', asked: [25] },
  { offset: 25, press: 'Previous', asked: [0] },
  { offset: 50, press: 'Next', asked: [] },
  { offset: 500, press: 'Previous', asked: [50] },
])('of 75 rows, $press at $offset asks for $asked', ({ offset, press, asked }) => {
  const onChange = vi.fn();
  render(
    <Pagination
      offset={offset}
      limit={25}
      total={75}
      onChange={onChange}
      summary=""
      previousLabel="Previous"
      nextLabel="Next"
    />,
  );
  fireEvent.click(screen.getByRole('button', { name: press }));
  expect(onChange.mock.calls.flat()).toEqual(asked);
});
