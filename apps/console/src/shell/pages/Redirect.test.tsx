import { render, screen } from '@testing-library/react';
import { useState } from 'react';
import { flushSync } from 'react-dom';
import { createBrowserRouter, RouterProvider } from 'react-router';
import { expect, test } from 'vitest';
import { Redirect } from './Redirect';

test('a late redirect does not undo a move that the user has made since', async () => {
  let answer;
  function Waiting() {
    const [target, setTarget] = useState();
    answer = setTarget;
    return target && <Redirect to={target} />;
  }
  const router = createBrowserRouter([
    { path: '/', element: <Waiting /> },
    { path: '/landing', element: <h1>Landing page</h1> },
    { path: '/search', element: <h1>Search</h1> },
  ]);
  render(<RouterProvider router={router} />);

  // The address has changed, but React has not drawn the new page yet.
  await router.navigate('/search');
  flushSync(() => answer('/landing'));

  expect((await screen.findByRole('heading')).textContent).toBe('Search');
  expect(location.pathname).toBe('/search');
});
