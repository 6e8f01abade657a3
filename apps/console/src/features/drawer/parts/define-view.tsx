import { prefetch } from '#services/api/query-client';
import type { DrawerView } from '#services/drawer/views';
import type { Step } from '@parapet/domain/objects/trail';
import {
  useQuery,
  type QueryFunction,
  type QueryKey,
  type UseQueryResult,
} from '@tanstack/react-query';
import type { ComponentType } from 'react';

export interface ViewProps<Data> {
  step: Step;
  query: UseQueryResult<Data, unknown>;
}

/** A view built on one query by id, which is also what a hover fetches ahead. */
export function defineView<Data, Key extends QueryKey>(
  options: (id: string) => { queryKey: Key; queryFn: QueryFunction<Data, Key> },
  Content: ComponentType<ViewProps<Data>>,
): DrawerView {
  function View({ step }: { step: Step }) {
    return <Content step={step} query={useQuery(options(step.id))} />;
  }
  return { View, prefetch: (step) => prefetch(options(step.id)) };
}
