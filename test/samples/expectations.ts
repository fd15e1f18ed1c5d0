/** What a support engineer would conclude from each sample. Decided from the fault, never from the output. */
export interface Expectation {
  verdict: 'problems' | 'healthy';
  /** One entry per cause: text in its first three quotes, or in its subject. Independent faults come in any order. */
  causes: string[];
  /** Unprefixed by the first cause. Without it, no cause may claim a defect of the founding cases with confidence. */
  defect?: string;
  /** Unprefixed by any finding. */
  alsoDefect?: string;
  /** The highest confidence that `alsoDefect` deserves. */
  atMost?: 'possible';
  /** Subjects or quoted texts of findings that a cause must explain. */
  symptoms?: string[];
  /** Text in what could not be checked. */
  unchecked?: string;
  inProgress?: boolean;
}

const fault = (cause: string, ...symptoms: string[]): Expectation => ({
  verdict: 'problems',
  causes: [cause],
  symptoms,
});

export const FOUNDING: Record<string, Expectation> = {
  'founding/ignition-first-mirror': {
    ...fault('manifest unknown', 'Token not found', 'HostedCluster clusters/orchard'),
    defect: 'OCPBUGS-54720',
  },
  'founding/capi-ignores-overrides': { ...fault('ocp-v4.0-art-dev@sha256:'), defect: 'OCPBUGS-74247' },
  'founding/registry-502': { ...fault('502 Bad Gateway'), alsoDefect: 'OCPBUGS-54431' },
  'founding/service-ca': {
    ...fault(
      "can't set spec.HostUsers",
      'secret "image-registry-tls" not found',
      'ClusterOperator dns',
      'ClusterOperator insights',
      'HostedCluster clusters/tundra',
    ),
    defect: 'OCPBUGS-65713',
  },
  'founding/service-ca-no-guest': {
    ...fault('clusters/tundra'),
    alsoDefect: 'OCPBUGS-65713',
    atMost: 'possible',
    unchecked: '--dump-guest-cluster',
  },
  'founding/operator-too-old': {
    ...fault('attempting to grant RBAC permissions not currently held', 'HostedCluster clusters/pebble'),
    defect: 'OCPBUGS-29925',
  },
  'founding/healthy': { verdict: 'healthy', causes: [] },
};

export const GENERAL: Record<string, Expectation> = {
  'general/node-stopped': fault(
    'Kubelet stopped posting node status',
    'openshift-dns/dns-default',
    'ClusterOperator ingress',
    'ClusterOperator machine-config',
  ),
  'general/operand-panics': fault('panic: assignment to entry in nil map', 'ClusterOperator console'),
  'general/out-of-memory': fault('OOMKilled', 'ClusterOperator monitoring'),
  'general/configmap-missing': fault('configmap "tax-rates" not found', 'Deployment billing/invoicer'),
  'general/hosted-etcd-claim': fault('"fast-nvme" not found', 'etcd-0', 'HostedCluster clusters/lagoon'),
  'general/hosted-bad-flag': fault(
    'unknown flag: --max-request-inflight',
    'cluster-version-operator',
    'HostedCluster clusters/ridge',
  ),
  'general/hosted-no-machine': fault('VcpuLimitExceeded', 'NodePool clusters/summit-workers'),
  'general/pool-degraded': fault('content mismatch for file', 'ClusterOperator machine-config'),
  'general/install-plan-failed': fault(
    'verbs must contain at least one value',
    'ClusterServiceVersion openshift-operators/kiln-operator.v2.4.0',
  ),
  'general/csrs-pending': fault('CertificateSigningRequest', 'Node worker-0', 'ClusterOperator ingress'),
  'general/no-load-balancer': fault(
    'could not find any suitable subnets',
    'ClusterOperator authentication',
    'ClusterOperator console',
  ),
  'general/etcd-alarm': fault('NOSPACE', 'etcdDatabaseQuotaLowSpace'),
  'general/quota-refuses-pods': fault('exceeded quota: team-compute'),
  'general/two-faults': {
    verdict: 'problems',
    causes: ['access denied by server', 'manifest unknown'],
    symptoms: ['ClusterOperator image-registry'],
  },
  'general/cause-in-event': fault('no storage class is set', 'ClusterOperator image-registry'),
  'general/cause-in-log': fault('not authorized to perform: iam:GetUser', 'ClusterVersion version'),
  'general/healthy-rollout': { verdict: 'healthy', causes: [], inProgress: true },
};

const LAYOUTS: Record<string, Expectation> = {
  'layouts/acm': fault('htpasswd is empty', 'HostedCluster clusters/elm'),
  'layouts/two-images': fault('No space left on device'),
  'layouts/cleaned': fault('no route to host', 'ClusterVersion version'),
  'layouts/installer': fault('certificate signed by unknown authority'),
  'layouts/prow': fault('unknown storage driver parameter', 'ClusterOperator image-registry'),
  'layouts/sosreport': fault('running with swap on is not supported'),
  'layouts/insights': fault('certificate has expired', 'ClusterVersion version'),
  'layouts/cluster-info': fault("Unknown directive 'foward'"),
  'layouts/cluster-info.txt': fault("Unknown directive 'foward'"),
  'layouts/troubleshoot': fault('password authentication failed'),
  'layouts/oc-get': fault('secret "smtp-login" not found', 'Deployment mail/relay'),
};

const PASTED: Record<string, Expectation> = {
  'pasted/terminal.txt': fault('Insufficient memory', 'ClusterOperator image-registry'),
  'pasted/flattened-log.txt': { ...fault('manifest unknown'), alsoDefect: 'OCPBUGS-54720' },
  'pasted/quoted-describe.txt': fault('unauthorized: authentication required'),
};

export const EXPECTATIONS = { ...FOUNDING, ...GENERAL, ...LAYOUTS, ...PASTED };

/** What the title of each cause must say. The catalogue plays no part in most of them. */
export const CONTROL_PLANE: Record<string, RegExp[]> = Object.fromEntries(
  Object.entries({
    'anti-affinity.tar.gz': [/anti-affinity/],
    'claim-access-mode.txt': [/access mode/],
    'claim-capacity.tar.gz': [/holds 5Gi, less than the 50Gi/],
    'claim-class.tar.gz': [/storage class \S+ does not exist/],
    'claim-selector.tar.gz': [/lacks the labels of the claim's selector/],
    'claim-volume-taken.tar.gz': [/is bound to/],
    'healthy.txt': [],
    'large-request.tar.gz': [/requests more memory/],
    'liveness-port.tar.gz': [/liveness probe .* asks port/],
    'node-affinity.tar.gz': [/node affinity/],
    'quota.tar.gz': [/quota/],
    'scaled-to-zero.tar.gz': [/scaled to zero/],
    'scheduler-stopped.tar.gz': [/scheduler has not looked/],
    'scheduling-gate.tar.gz': [],
    'selector-beside-cordon.txt': [/node selector/],
    'service-account.tar.gz': [/service ?account/i],
    'service-protocol.txt': [/wrong protocol/],
    'service-selector.tar.gz': [/selector .* matches no pod/],
    'service-target-port.tar.gz': [/wrong port/],
    'taint.tar.gz': [/have the taint/],
    'two-faults.tar.gz': [/service ?account/i, /node selector/],
    'workers-cordoned.tar.gz': [/are cordoned/],
  }).map(([name, titles]) => [`control-plane/${name}`, titles]),
);
