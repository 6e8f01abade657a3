import { parsePath, type Path, type To } from 'react-router';

export const customerIn = (search = '') => new URLSearchParams(search).get('customer');

/**
 * Adds the customer of the query `from` to a link that names none, so that a provider stays with
 * one customer from page to page. An empty one means the own company.
 */
export function keepCustomer(link: To, from: string): Partial<Path> {
  const to = typeof link === 'string' ? parsePath(link) : link;
  const params = new URLSearchParams(to.search);
  const current = customerIn(from);
  if (params.get('customer') === '') params.delete('customer');
  else if (current && !params.has('customer')) params.set('customer', current);
  else return to;
  return { ...to, search: params.size > 0 ? `?${params}` : '' };
}
