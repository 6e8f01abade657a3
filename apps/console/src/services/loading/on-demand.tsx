import i18next, { type FlatNamespace } from 'i18next';
import { use, type ComponentType } from 'react';

/**
 * Loads code and its messages side by side, once. The promise is marked the way React marks the
 * ones it has awaited, so a part that was fetched ahead renders at once instead of suspending.
 */
export function onDemand<Module>(load: () => Promise<Module>, ...namespaces: FlatNamespace[]) {
  let loading: Promise<Module> | undefined;
  return () => {
    loading ??= Promise.all([load(), i18next.loadNamespaces(namespaces)]).then(([value]) => {
      Object.assign(loading ?? {}, { status: 'fulfilled', value });
      return value;
    });
    return loading;
  };
}

/** A component that loads, with its messages, when it is first shown or told to `preload`. */
export function lazyPart<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  ...namespaces: FlatNamespace[]
) {
  const preload = onDemand(async () => ({ Part: await load() }), ...namespaces);
  function LazyPart(props: Props) {
    const { Part } = use(preload());
    return <Part {...props} />;
  }
  return Object.assign(LazyPart, { preload });
}
