import { sum } from 'es-toolkit';
import { compareText } from '../../collections.ts';

export interface Caller {
  user: string;
  count: number;
  /** Its commonest request, such as "list pods". */
  mostly: string;
}

const MOST = { users: 2000, requests: 5000 };
const OTHERS = 'others';

function bounded<Value>(map: Map<string, Value>, key: string, most: number): string {
  return map.has(key) || map.size < most ? key : OTHERS;
}

/** Requests counted by user and by what they ask, in bounded memory. */
export class Callers {
  total = 0;
  readonly #byUser = new Map<string, Map<string, number>>();

  /** Returns the name under which the user is counted. */
  add(user: string, request: string, count: number): string {
    const name = bounded(this.#byUser, user || 'no user', MOST.users);
    const requests = this.#byUser.get(name) ?? new Map<string, number>();
    const key = bounded(requests, request, MOST.requests);
    this.#byUser.set(name, requests.set(key, (requests.get(key) ?? 0) + count));
    this.total += count;
    return name;
  }

  addAll(other: Callers): void {
    for (const [user, requests] of other.#byUser)
      for (const [request, count] of requests) this.add(user, request, count);
  }

  /** The busiest first. */
  ranked(): Caller[] {
    return [...this.#byUser]
      .map(([user, requests]) => ({
        user,
        count: sum([...requests.values()]),
        mostly: [...requests].sort((a, b) => b[1] - a[1] || compareText(a[0], b[0]))[0]![0],
      }))
      .sort((a, b) => b.count - a.count || compareText(a.user, b.user));
  }
}
