import i18next, { type FlatNamespace } from 'i18next';
import { lazy, useState, type ComponentType } from 'react';

/** Loads code and its messages side by side, once. */
export function onDemand<Module>(load: () => Promise<Module>, ...namespaces: FlatNamespace[]) {
  let loading: Promise<Module> | undefined;
  return () =>
    (loading ??= Promise.all([load(), i18next.loadNamespaces(namespaces)]).then(([code]) => code));
}

/** A component that loads, with its messages, when it is first shown or told to `preload`. */
export function lazyPart<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  ...namespaces: FlatNamespace[]
) {
  const fetchPart = onDemand(load, ...namespaces);
  let loaded: ComponentType<Props> | undefined;
  const preload = async () => (loaded = await fetchPart());
  const Awaited = lazy(async () => ({ default: await preload() }));

  function LazyPart(props: Props) {
    // `lazy` would suspend once even for a preloaded part. The choice is kept, to keep its state.
    const [Part] = useState<ComponentType<Props>>(() => loaded ?? Awaited);
    return <Part {...props} />;
  }
  return Object.assign(LazyPart, { preload });
}
