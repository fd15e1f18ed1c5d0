// Small made-up reports for the tests of everything that takes a report.
import type { Evidence, Finding } from '../../src/diagnose/finding.ts';
import type { Report } from '../../src/report/report.ts';

const at = (clock: string): string => `2025-03-04T${clock}:00Z`;
const FOLDER = 'dump-2025-03-04/hostedcluster-shop/';

export function evidence(file: string, line: number, gist: string): Evidence {
  const text = `level=error msg="${gist}"`;
  const context = [
    { line: line - 1, text: 'level=info msg="starting a sync"' },
    { line, text },
  ];
  return { path: FOLDER + file, line, text, gist, source: `Log of ${file.split('/')[1]}`, count: 1, context };
}

export function finding(id: string, fields: Partial<Finding>): Finding {
  return {
    id,
    fingerprint: `print-${id}`,
    signature: null,
    role: 'symptom',
    noteKind: null,
    title: `Finding ${id}`,
    explanation: '',
    remedy: '',
    cluster: 'shop',
    subject: null,
    subjects: [],
    namespaces: [],
    count: 1,
    counted: 'objects',
    firstSeen: at('09:30'),
    lastSeen: at('10:00'),
    severity: 'error',
    confidence: 'likely',
    causedBy: [],
    inferredFrom: [],
    defects: [],
    checks: [],
    links: [],
    evidence: [evidence(`namespaces/${id}/current.log`, 12, `trouble with ${id}`)],
    errors: [],
    changes: [],
    ...fields,
  };
}

export function healthyReport(): Report {
  return {
    schemaVersion: 1,
    verdict: 'healthy',
    headline: 'Nothing is wrong now.',
    input: { name: 'dump.tar.gz', files: 1204, bytes: 48_000_000, capturedAt: at('10:00'), problems: [] },
    scope: { namespace: null, cluster: null, since: null },
    clusters: [
      {
        name: 'shop',
        role: 'hosted',
        version: '4.19.3',
        platform: 'AWS',
        health: [{ what: 'operators', healthy: 22, total: 22 }],
        nodePools: [{ name: 'workers', version: '4.18.9', ready: 2, wanted: 2 }],
        operator: null,
      },
    ],
    findings: [
      finding('noise', {
        role: 'note',
        noteKind: 'harmless',
        title: 'Probes close their connections early',
        count: 310,
      }),
      finding('outage', {
        role: 'past',
        title: 'The registry answered 502',
        counted: 'occurrences',
        firstSeen: at('08:05'),
        lastSeen: at('08:20'),
      }),
    ],
    unchecked: [{ what: 'Node journals: not in the dump', how: 'oc adm node-logs --role=worker -u kubelet' }],
    setAside: [{ reason: 'old', text: 'stopped before the capture', distinct: 41, count: 1290, items: [] }],
    timeline: {
      changes: [{ time: at('09:12'), kind: 'update', cluster: 'shop', text: 'Update to 4.19.3 began' }],
      errorRate: { start: at('08:00'), stepSeconds: 600, counts: [30, 42, 3, 0, 2, 4, 1, 20, 65, 80, 72, 77] },
    },
    inventory: {
      settings: [{ kind: 'version', name: 'Hosted release', value: '4.19.3' }],
      templates: [{ component: 'dns', template: 'sync failed after <n> tries', count: 9 }],
    },
    baseline: null,
  };
}

export function brokenReport(): Report {
  const healthy = healthyReport();
  const cause = finding('signer', {
    role: 'cause',
    signature: 'made-up-signer',
    title: 'The certificate signer cannot start on older nodes',
    explanation: 'The signer asks for a feature that the kubelets of this NodePool refuse.',
    remedy: 'Move the cluster to a release with the fix.\nWatch it recover with `oc get co --watch`.',
    subject: 'Pod signer/signer-0',
    subjects: ['Pod signer/signer-0'],
    count: 1246,
    counted: 'occurrences',
    firstSeen: at('09:15'),
    severity: 'critical',
    confidence: 'confirmed',
    defects: [
      {
        id: 'DEMO-1',
        url: 'https://issues.example.com/browse/DEMO-1',
        status: 'affected',
        component: 'signer-operator',
        axis: 'release',
        reason: '4.19.3 is older than the fix.',
        fixes: [
          { branch: '4.19', release: '4.19.7', pr: 'https://git.example.com/signer/pull/7' },
          { branch: 'main', since: '4.20', date: '2025-02-01' },
        ],
      },
    ],
    checks: [
      { kind: 'confirm', text: 'The node runs an older kubelet', outcome: 'passed' },
      { kind: 'look-alike', text: 'The image is missing', outcome: 'unchecked' },
    ],
    links: ['https://docs.example.com/signer'],
    evidence: [evidence('namespaces/signer/events.yaml', 88, 'cannot create the sandbox: feature is disabled')],
    changes: healthy.timeline.changes,
    isNew: true,
  });
  const error = {
    template: 'sync failed after <n> tries',
    component: 'dns',
    count: 9,
    firstSeen: at('09:31'),
    lastSeen: at('09:59'),
  };
  return {
    ...healthy,
    verdict: 'problems',
    headline: 'Hosted cluster shop has not finished its update.',
    findings: [
      cause,
      finding('disk', { role: 'cause', title: 'A volume is full', remedy: 'Enlarge the claim.' }),
      finding('certificates', { title: 'No serving certificates are issued', causedBy: ['signer'] }),
      finding('dns', {
        title: 'DNS is unavailable',
        causedBy: ['certificates'],
        errors: [{ ...error, example: evidence('namespaces/dns/current.log', 40, 'sync failed after 3 tries') }],
      }),
      finding('ingress', { title: 'Ingress is unavailable', causedBy: ['certificates'] }),
      finding('console', { title: 'The console is down', causedBy: ['disk', 'dns', 'signer'], inferredFrom: ['dns'] }),
      finding('rollout', { role: 'note', noteKind: 'in-progress', title: 'Monitoring is rolling out' }),
      ...healthy.findings,
    ],
    baseline: {
      name: 'good.json',
      capturedAt: '2025-03-01T10:00:00Z',
      resolved: ['A node was not ready'],
      newTemplates: healthy.inventory.templates,
      differences: [{ kind: 'version', name: 'Hosted release', before: '4.18.9', after: '4.19.3' }],
    },
  };
}

/** Healthy, with a check that failed and an incident that is over. */
export function checkedReport(): Report {
  const healthy = healthyReport();
  return {
    ...healthy,
    clusters: healthy.clusters.map((cluster) => ({ ...cluster, id: '0000aaaa-1111' })),
    checks: [
      {
        id: 'paused-pool',
        topic: 'upgrade',
        status: 'failed',
        cluster: 'shop',
        title: 'MachineConfigPool workers is paused',
        detail: 'It holds back 3 nodes',
        remedy: 'See why: `oc get mcp workers`',
        evidence: [evidence('pools/workers.yaml', 9, 'paused: true')],
      },
    ],
    incidents: [
      {
        title: 'Node a ran out of memory and rebooted',
        detail: '',
        cluster: 'shop',
        subject: 'Node a',
        firstSeen: at('08:40'),
        lastSeen: at('08:44'),
        steps: [{ time: at('08:44'), text: 'It booted', evidence: evidence('nodes/a.log', 70, 'Linux version') }],
      },
    ],
  };
}
