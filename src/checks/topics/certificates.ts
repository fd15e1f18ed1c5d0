import { uniqBy } from 'es-toolkit';
import type { Evidence } from '../../diagnose/finding.ts';
import { siteOfPath } from '../../dump/collect/tap.ts';
import { listAt, textAt } from '../../dump/json.ts';
import { amount, duration } from '../../dump/quantities.ts';
import { DAY, isoTime } from '../../dump/time.ts';
import { shellWord } from '../../mask/shell.ts';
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
import type { Certificate } from '../read/certificates.ts';

/** Renewal is overdue at this share of a certificate's life. Operators renew by 0.8; the rest is a margin. */
const OVERDUE = 0.9;
const SOON = { left: 30 * DAY, used: 0.8 };
/** Once this has expired, a cluster that was off does not recover by itself. */
const KUBELET_SIGNER = 'openshift-kube-apiserver-operator/kube-apiserver-to-kubelet-signer';

const idOf = ({ namespace, name }: Pick<Certificate, 'namespace' | 'name'>): string => `${namespace}/${name}`;
const usedOf = ({ notBefore, notAfter }: Certificate, now: number): number =>
  (now - notBefore) / (notAfter - notBefore);
const quoteOf = (one: Certificate): Evidence => quoteLine(one.path, one.line, one.quote, `Secret ${idOf(one)}`);

function endOf({ notAfter }: Certificate, now: number): string {
  const span = duration(Math.abs(notAfter - now) / 1000);
  return `${isoTime(notAfter)}, ${span} ${notAfter < now ? 'before' : 'after'} the capture`;
}

/** Sorted by expiry, the soonest first. */
function certificatesOf({ cluster, state: { dump }, readings }: CheckContext): Certificate[] {
  const own = readings.certificates.all.filter(({ path, namespace }) => {
    const site = siteOfPath(dump, path);
    const hosted = dump.clusters.find(
      (one) => one.management === site?.cluster && one.controlPlaneNamespace === namespace,
    );
    return (hosted ?? site?.cluster ?? cluster) === cluster;
  });
  const newest = uniqBy(
    own.toSorted((a, b) => b.notAfter - a.notAfter),
    idOf,
  );
  const ids = new Set(newest.map(idOf));
  // A static pod's old revisions keep numbered copies.
  const isCopy = (id: string): boolean => /-\d+$/.test(id) && ids.has(id.replace(/-\d+$/, ''));
  return newest
    .filter((one) => !isCopy(idOf(one)))
    .sort((a, b) => a.notAfter - b.notAfter || idOf(a).localeCompare(idOf(b), 'en'));
}

function secretsInUse({ cluster, state }: CheckContext): Set<string> {
  const mounted = state.dump.objects
    .filter(
      (object) =>
        object.kind === 'Pod' && object.cluster === cluster && textAt(object.value, 'status', 'phase') === 'Running',
    )
    .flatMap(({ namespace, value }) =>
      listAt(value, 'spec', 'volumes').map((volume) => `${namespace}/${textAt(volume, 'secret', 'secretName')}`),
    );
  const served = objectsOf(cluster, 'APIServer')
    .flatMap(({ value }) => listAt(value, 'spec', 'servingCerts', 'namedCertificates'))
    .map((named) => `openshift-config/${textAt(named, 'servingCertificate', 'name')}`);
  return new Set([...mounted, ...served]);
}

function check(
  id: string,
  name: string,
  run: (all: Certificate[], now: number, context: CheckContext) => Answer,
): Check {
  return {
    id,
    topic: 'certificates',
    name,
    run(context) {
      const all = certificatesOf(context);
      const { now } = context.state.dump;
      if (all.length === 0) return notCollected('Secrets that hold certificates', 'oc adm must-gather');
      return context.state.dump.capturedAt === undefined
        ? notCollected('the time of its capture')
        : run(all, now, context);
    },
  };
}

const look = ({ namespace, name }: Certificate): string =>
  `See who owns it: \`oc describe secret ${shellWord(name, 'name')} -n ${shellWord(namespace, 'namespace')}\``;

const expired = check('certificates-expired', 'Expired certificates', (all, now, context) => {
  const past = all.filter(({ notAfter }) => notAfter < now);
  if (!past[0])
    return { status: 'passed', title: `No certificate has expired, of ${all.length} in the collected Secrets` };
  const used = secretsInUse(context);
  const matters = (one: Certificate): boolean => one.isRotated || used.has(idOf(one));
  const sorted = [...past.filter(matters), ...past.filter((one) => !matters(one))];
  return {
    status: past.some(matters) ? 'failed' : 'warning',
    title: `${amount(past.length, 'certificate')} ${past.length === 1 ? 'has' : 'have'} expired: ${shortList(sorted.map(idOf), 2)}`,
    items: sorted.map(
      (one) => `${idOf(one)}: expired ${endOf(one, now)}${matters(one) ? '' : '; no collected pod mounts it'}`,
    ),
    remedy: `${look(sorted[0]!)}\nReplace one that you supplied. For one that an operator manages, read that operator's log for why it was not renewed.`,
    quotes: sorted.map(quoteOf),
  };
});

const renewal = check('certificates-renewal', 'Certificates that are due for renewal', (all, now) => {
  const isDue = (one: Certificate): boolean =>
    one.isRotated
      ? usedOf(one, now) >= OVERDUE
      : one.notAfter - now < SOON.left && usedOf(one, now) >= SOON.used && one.notAfter - one.notBefore > DAY;
  const due = all.filter((one) => one.notAfter >= now && isDue(one));
  if (!due[0]) return { status: 'passed', title: 'No valid certificate is overdue for rotation or about to expire' };
  return {
    status: 'warning',
    title: `${amount(due.length, 'certificate')} should have been renewed by now: ${shortList(due.map(idOf), 2)}`,
    items: due.map(
      (one) =>
        `${idOf(one)}: expires ${endOf(one, now)}, with ${percent(usedOf(one, now), 1)} of its life used${one.isRotated ? '; its rotation is overdue' : ''}`,
    ),
    remedy: `${look(due[0])}\nRenew one that you supplied. For one that an operator manages, check that the operator runs and is Managed.`,
    quotes: due.map(quoteOf),
  };
});

const firstExpiry = check('certificates-first-expiry', 'The first expiry', (all, now) => {
  const valid = all.filter(({ notAfter }) => notAfter >= now);
  // Short-lived certificates are reissued every few minutes, so their expiry is no deadline.
  const [first] = valid.filter(({ isRotated, notBefore, notAfter }) => isRotated || notAfter - notBefore > DAY);
  if (!first) return notCollected('a certificate that is still valid');
  const signer = valid.filter((one) => idOf(one) === KUBELET_SIGNER);
  return {
    status: 'passed',
    title: `The first certificate expires at ${endOf(first, now)}`,
    items: [
      `${idOf(first)} is the first. A cluster that is off past then may need its nodes' certificate requests approved by hand.`,
      ...signer.map((one) => `${idOf(one)} expires ${endOf(one, now)}. The cluster must be running again before then.`),
    ],
    quotes: [first, ...signer].map(quoteOf),
  };
});

export const CERTIFICATE_CHECKS: Check[] = [expired, renewal, firstExpiry];
