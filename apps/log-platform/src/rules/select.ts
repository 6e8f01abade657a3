/** What a SigmaHQ checkout holds beside its `rules*` folders. */
const NOT_RULES = /^(?:regression_data|deprecated|unsupported|documentation|tests|other|images)$/;
const CHECKOUT_SIGN = /^(?:rules-.+|regression_data|deprecated|unsupported|documentation|tests)$/;

export const isHidden = (name: string): boolean => name.startsWith('.') || name === '__MACOSX';

/** Picks the rule files from all the paths in a folder or an archive, in a fixed order. */
export function selectRuleFiles(paths: string[]): string[] {
  const children = new Map<string, Set<string>>();
  for (const { parent, name } of paths.flatMap(foldersOf)) {
    children.set(parent, (children.get(parent) ?? new Set<string>()).add(name));
  }
  const checkouts = new Set(
    [...children]
      .filter(([, names]) => names.has('rules') && [...names].some((n) => CHECKOUT_SIGN.test(n)))
      .map(([folder]) => folder),
  );
  return paths
    .filter((path) => /\.ya?ml$/i.test(path) && !path.split('/').some(isHidden))
    .filter(
      (path) => !foldersOf(path).some((f) => checkouts.has(f.parent) && NOT_RULES.test(f.name)),
    )
    .sort();
}

function foldersOf(path: string): { parent: string; name: string }[] {
  const names = path.split('/').slice(0, -1);
  return names.map((name, depth) => ({ parent: names.slice(0, depth).join('/'), name }));
}
