import { sumBy, uniqBy } from 'es-toolkit';
import { siteOfPath } from '../../dump/collect/tap.ts';
import { at, listAt, numberAt, textAt } from '../../dump/json.ts';
import type { DumpObject } from '../../dump/model.ts';
import { amount, duration, figure } from '../../dump/quantities.ts';
import { minorOf, versionOfKubelet } from '../../dump/version.ts';
import { shellWord } from '../../mask/shell.ts';
import type { Quote } from '../../match/quote.ts';
import {
  notCollected,
  objectsOf,
  percent,
  quoteLine,
  shortList,
  type Answer,
  type Check,
  type CheckContext,
} from '../check.ts';
import type { AuditLog } from '../read/audit.ts';
import { Callers, type Caller } from '../read/callers.ts';

const CALLERS_NAMED = 8;
/** A caller is dominant from this share of all requests, this many a second, and this many in all. */
const DOMINANT = { share: 0.3, rate: 20, count: 10_000 };
const THROTTLED = { share: 0.01, count: 100 };
/** These controllers call every API that is served, so their use of one does not block its removal. */
const WALKS_ALL_APIS =
  /^system:(?:kube-controller-manager|cluster-policy-controller|apiserver|serviceaccount:kube-system:(?:generic-garbage-collector|namespace-controller|resourcequota-controller))$/;

/** During an install they call as system:admin, and only their user agent identifies them. */
const WALKING_AGENT = /^(?:kube-controller-manager|cluster-policy-controller)$/;

const NO_COUNTS = notCollected('the APIRequestCounts', 'oc adm inspect apirequestcounts');
const requestsTo = ({ value }: DumpObject): number => numberAt(value, 'status', 'requestCount') ?? 0;
const quoteCount = (object: DumpObject): Quote => ({ object, field: ['status', 'requestCount'] });

/** The last day, which includes the current hour. */
function hoursOf({ value }: DumpObject) {
  const hours = listAt(value, 'status', 'last24h');
  return hours.some((hour) => numberAt(hour, 'requestCount')) ? hours : [at(value, 'status', 'currentHour')];
}

const usersOf = (object: DumpObject) =>
  hoursOf(object).flatMap((hour) => listAt(hour, 'byNode').flatMap((node) => listAt(node, 'byUser')));

function busiest(callers: Callers, total: number, seconds: number, source: string): Answer & { top?: Caller } {
  const ranked = callers.ranked();
  const [top] = ranked;
  if (!top) return { status: 'not-checked', note: `The ${source} name no caller.` };
  const isDominant = top.count >= Math.max(DOMINANT.share * total, DOMINANT.rate * seconds, DOMINANT.count);
  return {
    top,
    status: isDominant ? 'warning' : 'passed',
    title: isDominant
      ? `${top.user} made ${percent(top.count, total)} of the ${figure(total)} requests in the ${source}`
      : `No caller floods the API, of ${amount(total, 'request')} in the ${source}`,
    items: ranked
      .slice(0, CALLERS_NAMED)
      .map(({ user, count, mostly }) => `${user}: ${figure(count)} (${percent(count, total)}), most often ${mostly}`),
    remedy: 'Find the workload behind that user, and read its log for a loop that retries or lists without pause.',
  };
}

const counted: Check = {
  id: 'api-busiest-callers',
  topic: 'api',
  name: 'The busiest callers of the API',
  run({ cluster }) {
    const counts = objectsOf(cluster, 'APIRequestCount').sort((a, b) => requestsTo(b) - requestsTo(a));
    if (counts.length === 0) return NO_COUNTS;
    const callers = new Callers();
    for (const object of counts) {
      for (const user of usersOf(object))
        for (const verb of listAt(user, 'byVerb'))
          callers.add(
            textAt(user, 'username'),
            `${textAt(verb, 'verb')} ${object.name}`,
            numberAt(verb, 'requestCount') ?? 0,
          );
    }
    const hours = counts.reduce(
      (most, one) => Math.max(most, hoursOf(one).filter((hour) => numberAt(hour, 'requestCount')).length),
      1,
    );
    const { top, ...answer } = busiest(
      callers,
      Math.max(callers.total, sumBy(counts, requestsTo)),
      hours * 3600,
      'APIRequestCounts',
    );
    const most = counts.slice(0, 3).map((object) => `${object.name} (${figure(requestsTo(object))})`);
    return {
      ...answer,
      note:
        answer.note ??
        `They span ${amount(hours, 'clock hour')}, and name only each resource's top callers. Most asked for: ${shortList(most)}.`,
      quotes: counts.filter(({ name }) => top?.mostly.endsWith(` ${name}`)).map(quoteCount),
    };
  },
};

function auditLogsOf({ cluster, state: { dump }, readings }: CheckContext): AuditLog[] {
  const own = readings.audit.all.filter(({ path, callers }) => {
    const hosted = dump.clusters.find(
      (one) => one.controlPlaneNamespace && path.includes(`namespaces/${one.controlPlaneNamespace}/`),
    );
    return callers.total > 0 && (hosted ?? siteOfPath(dump, path)?.cluster ?? cluster) === cluster;
  });
  // An archive can hold a packed copy of itself.
  return uniqBy(
    own.toSorted((a, b) => a.path.length - b.path.length),
    ({ path, first, callers }) => `${path.split('/').at(-1)} ${first} ${callers.total}`,
  );
}

const audited: Check = {
  id: 'api-audit-callers',
  topic: 'api',
  name: 'The busiest callers in the audit logs',
  run(context) {
    const logs = auditLogsOf(context);
    if (logs.length === 0)
      return notCollected(
        'audit logs',
        context.cluster.role === 'hosted' ? undefined : 'oc adm must-gather -- /usr/bin/gather_audit_logs',
      );
    const callers = new Callers();
    for (const log of logs) callers.addAll(log.callers);
    const seconds = Math.max(
      1,
      (Math.max(...logs.map(({ last }) => last)) - Math.min(...logs.map(({ first }) => first))) / 1000,
    );
    const { top, ...answer } = busiest(callers, callers.total, seconds, 'audit logs');
    const throttled = sumBy(logs, (log) => log.throttled);
    const isThrottled = throttled >= Math.max(THROTTLED.count, THROTTLED.share * callers.total);
    const quotes = logs.flatMap(({ path, lines }) => {
      const line = top && lines.get(top.user);
      return line ? quoteLine(path, line, `"username":${JSON.stringify(top.user)}`, 'Audit log') : [];
    });
    return {
      ...answer,
      ...(isThrottled &&
        answer.status === 'passed' && {
          status: 'warning',
          title: `The API server throttled ${percent(throttled, callers.total)} of ${figure(callers.total)} requests`,
        }),
      note: `They span ${duration(seconds)}. Refused with 429: ${figure(throttled)}.`,
      quotes: quotes.slice(0, 1),
    };
  },
};

/** The API server itself states when each API goes, so no table of removals is needed. */
export const removedApis: Check = {
  id: 'upgrade-removed-apis',
  topic: 'upgrade',
  name: 'Removed APIs that are still in use',
  needsAll: 'APIRequestCount',
  run({ cluster, target }) {
    const counts = objectsOf(cluster, 'APIRequestCount');
    if (counts.length === 0) return NO_COUNTS;
    if (!target || Number.isNaN(target.steps))
      return notCollected("the cluster's version", 'oc adm inspect clusterversion');
    const going = counts.flatMap((object) => {
      const release = versionOfKubelet(`v${textAt(object.value, 'status', 'removedInRelease')}`);
      if (
        !(minorOf(release) > minorOf(cluster.version) && minorOf(release) <= target.minor) ||
        requestsTo(object) === 0
      )
        return [];
      const users = usersOf(object).map((user) => ({
        name: textAt(user, 'username'),
        agent: textAt(user, 'userAgent').replace(/\/.*/s, ''),
      }));
      const others = users.filter(
        ({ name, agent }) => !WALKS_ALL_APIS.test(name) && !(name === 'system:admin' && WALKING_AGENT.test(agent)),
      );
      return { object, release, users: [...others, ...users], isOwn: users.length > 0 && others.length === 0 };
    });
    going.sort((a, b) => Number(a.isOwn) - Number(b.isOwn) || requestsTo(b.object) - requestsTo(a.object));
    const [first] = going;
    if (!first) return { status: 'passed', title: `No API that is gone in ${target.name} was called in the last day` };
    return {
      status: first.isOwn ? 'warning' : 'failed',
      title: `${shortList(
        going.map(({ object }) => object.name),
        2,
      )} ${going.length === 1 ? 'is' : 'are'} still in use, and gone in ${target.name}`,
      items: going.map(({ object, release, users }) => {
        const by = shortList(
          users.map(({ name, agent }) => (agent ? `${name} (${agent})` : name)),
          5,
        );
        return `${object.name}, removed in ${release}: ${amount(requestsTo(object), 'request')}${by && ` by ${by}`}`;
      }),
      note: first.isOwn
        ? "Only the platform's own controllers call, and they watch whatever is served, so nothing has to be migrated."
        : '',
      remedy: `${first.isOwn ? 'Look again just before the update' : 'Move each caller to the current API version. See who is left'}: \`oc get apirequestcounts ${shellWord(first.object.name, 'name')} -o yaml\``,
      quotes: going.map(({ object }) => ({ object, field: ['status', 'removedInRelease'] })),
    };
  },
};

export const API_CHECKS: Check[] = [counted, audited];
