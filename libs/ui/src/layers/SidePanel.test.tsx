import { cleanup, fireEvent, render, screen } from '@testing-library/react';
import { afterEach, expect, test, vi } from 'vitest';
import { SidePanel } from './SidePanel';

afterEach(cleanup);

const panel = (props) => (
  <SidePanel label="Detail profile" width={450} onClose={vi.fn()} {...props}>
    Host
  </SidePanel>
);

test('it takes the focus, and gives it back on closing', () => {
  render(<button>Open</button>);
  screen.getByRole('button').focus();
  const { unmount } = render(panel());
  expect(document.activeElement).toBe(screen.getByRole('dialog', { name: 'Detail profile' }));
  unmount();
  expect(document.activeElement).toBe(screen.getByRole('button'));
});

test('the Escape that closes a modal above it leaves it open', () => {
  const onClose = vi.fn();
  render(panel({ onClose }));
  const modal = render(<div role="dialog" aria-modal="true" />);
  document.addEventListener('keydown', modal.unmount, { once: true });
  fireEvent.keyDown(document.body, { key: 'Escape' });
  expect(onClose).not.toHaveBeenCalled();
  fireEvent.keyDown(document.body, { key: 'Escape' });
  expect(onClose).toHaveBeenCalledOnce();
});

test('the keyboard resizes it within its bounds', () => {
  const onResize = vi.fn();
  render(panel({ onResize, minWidth: 440, maxWidth: 800 }));
  for (const key of ['ArrowLeft', 'ArrowRight', 'End'])
    fireEvent.keyDown(screen.getByRole('separator'), { key });
  expect(onResize.mock.calls.flat()).toEqual([474, 440, 800]);
});
