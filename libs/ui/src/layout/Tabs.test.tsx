import { cleanup, fireEvent, render, screen } from '@testing-library/react';
import { afterEach, expect, test, vi } from 'vitest';
import { Tabs } from './Tabs';

afterEach(cleanup);

const tabs = ['Risk', 'Basic', 'Tags'].map((name) => ({ id: name, label: name }));

test.each([
  ['Risk', 'ArrowRight', 'Basic'],
  ['Risk', 'ArrowLeft', 'Tags'],
  ['Tags', 'ArrowRight', 'Risk'],
  ['Tags', 'Home', 'Risk'],
  ['Risk', 'End', 'Tags'],
])('from %s, %s selects and focuses %s', (from, key, to) => {
  const onChange = vi.fn();
  render(
    <Tabs label="Host" tabs={tabs} value={from} onChange={onChange}>
      Content
    </Tabs>,
  );
  fireEvent.keyDown(screen.getByRole('tab', { selected: true }), { key, code: key });
  expect(onChange).toHaveBeenCalledExactlyOnceWith(to);
  expect(document.activeElement).toBe(screen.getByRole('tab', { name: to }));
});
