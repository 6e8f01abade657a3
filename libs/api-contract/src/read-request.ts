import { operations, type Operation } from './operations';
import { requestValidator, type RequestParts, type Violation } from './validators';

const placeholders = ({ path }: Operation) => path.split('{').length;

// A fixed segment wins over a placeholder, as it does in a router.
const routes = operations
  .toSorted((a, b) => placeholders(a) - placeholders(b))
  .map((operation) => ({
    operation,
    pattern: new RegExp(
      `^${operation.path.replaceAll('.', '\\.').replace(/\{(\w+)\}/g, '(?<$1>[^/]+)')}$`,
    ),
  }));

const validators = new Map<Operation, (parts: RequestParts) => Violation[]>();

function validatorOf(operation: Operation) {
  const validate = validators.get(operation) ?? requestValidator(operation, 'open');
  validators.set(operation, validate);
  return validate;
}

/** A client may have sent a "%" without encoding it. */
function decoded(id: string) {
  try {
    return decodeURIComponent(id);
  } catch {
    return id;
  }
}

function queryOf({ searchParams }: URL) {
  return Object.fromEntries(
    [...new Set(searchParams.keys())].map((name) => {
      const values = searchParams.getAll(name);
      return [name, values.length > 1 ? values : values[0]];
    }),
  );
}

/** The operation that an observed call belongs to, its inputs in their types, and its faults. */
export function readRequest(
  method: string,
  url: URL,
  sent: Pick<RequestParts, 'headers' | 'body'>,
) {
  const route = routes.find(
    ({ operation, pattern }) => operation.method === method && pattern.test(url.pathname),
  );
  if (!route) return undefined;
  const ids = Object.entries(route.pattern.exec(url.pathname)?.groups ?? {});
  const parts: RequestParts = {
    path: Object.fromEntries(ids.map(([name, id]) => [name, decoded(id)])),
    query: queryOf(url),
    headers: { ...sent.headers },
    body: sent.body,
  };
  return { operation: route.operation, parts, violations: validatorOf(route.operation)(parts) };
}
