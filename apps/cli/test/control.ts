/** Calls the mock's control API: a POST when there is a body. */
export async function control(mock, path, body?) {
  const response = await fetch(`${mock.url}/__mock/${path}`, {
    method: body ? 'POST' : 'GET',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
  });
  const text = await response.text();
  if (!response.ok) throw new Error(text);
  return text && JSON.parse(text);
}
