import { ApiError } from '@parapet/api-contract';

const BAD_QUERY = 400600;

export const isRefusal = (error: unknown): error is ApiError =>
  error instanceof ApiError && error.code === BAD_QUERY;
