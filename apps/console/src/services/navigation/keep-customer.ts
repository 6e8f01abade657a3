import { parsePath, useLocation, type Path, type To } from 'react-router';

export const customerIn = (search = '') => new URLSearchParams(search).get('customer');

/** The customer that a provider is working for, or '' at the own company. Keep memories apart by it. */
export const useCustomerId = () => customerIn(useLocation().search) ?? '';

/** The period, and which part of the page shows. */
const SAME_AT_EVERY_CUSTOMER = ['from', 'to', 'tab', 'view'];

/** The page at another customer, where this one's objects, filters and search text mean nothing. */
export function switchCustomer(id: string, page: string, from: string): string {
  const kept = [...new URLSearchParams(from)].filter(([name]) =>
    SAME_AT_EVERY_CUSTOMER.includes(name),
  );
  return `${page}?${new URLSearchParams([...kept, ['customer', id]])}`;
}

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
