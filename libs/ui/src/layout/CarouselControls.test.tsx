import { fireEvent, render, screen } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { CarouselControls } from './CarouselControls';

test('quick clicks count on from each other, before the owner has caught up', () => {
  const onChange = vi.fn();
  render(
    <CarouselControls
      index={2}
      count={4}
      onChange={onChange}
      previousLabel="Back"
      nextLabel="On"
    />,
  );
  for (const name of ['On', 'Back', 'On', 'On'])
    fireEvent.click(screen.getByRole('button', { name }));
  expect(onChange.mock.calls.flat()).toEqual([3, 2, 3, 0]);
});
