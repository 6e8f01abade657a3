import { api } from '#services/api/client';

export const useAllProducts = () =>
  api.useQuery('get', '/ui/ext/v1/products', { params: { query: { sort: 'name', limit: 1000 } } });
