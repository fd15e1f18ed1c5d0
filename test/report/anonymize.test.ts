import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { anonymize } from '../../src/report/anonymize.ts';
import { brokenReport, healthyReport } from './fixtures.ts';

const LEARNED = {
  clusters: ['clusters/shop', 'test', 'cluster'],
  hosts: ['anvil-0.shop.acme.example', 'ip-10-0-1-2.ec2.internal', 'quay.io'],
  domains: ['acme.example', 'shop.acme.example', 'acme.widgets', 'team.okd.io'],
};
const DIGEST = 'ab12'.repeat(16);

const anonymized = (headline) => anonymize({ ...healthyReport(), headline }, LEARNED).headline;

const REPLACED = {
  'https://api-int.shop.team.okd.io:6443': 'https://api-int.cluster-1.domain-1:6443',
  'rack7.lab.eng.redhat.com': 'host-1.host-2.host-3.domain-1',
  'dial 10.0.0.7:6443, then 10.0.0.8, then 10.0.0.7.': 'dial ipv4-1:6443, then ipv4-2, then ipv4-1.',
  'lease ip-10-9-8-7 of 10.9.8.7/24': 'lease ip-ipv4-1 of ipv4-1/24',
  'node ip-10-9-8-7.us-east-2.compute.internal': 'node host-1.us-east-2.compute.internal',
  'pod etcd-ip-10-0-1-2.ec2.internal on ip-10-0-1-2': 'pod etcd-host-1.ec2.internal on host-1',
  '[fd00:10::5]:443 is FD00:10:0:0:0:0:0:5, in fd00:10::/64': '[ipv6-1]:443 is ipv6-1, in ipv6-2/64',
  'mac 0a:58:0a:80:00:02 or 0A-58-0A-80-00-02': 'mac mac-1 or mac-1',
  'url=https%3A%2F%2Fsso.initech.com%2Fauth': 'url=https%3A%2F%2Fhost-1.domain-1%2Fauth',
  'https%253A%252F%252Fsso.initech.works%252F': 'https%253A%252F%252Fhost-1.domain-1%252F',
  'sso%2Einitech%2Ecom, ^sso\\.initech\\.com$ and \\u003dsso.initech.com':
    'host-1.domain-1, ^host-1.domain-1$ and \\u003dhost-1.domain-1',
  'login_hint=jo%40initech.com': 'login_hint=email-1',
  'OU=ops,DC=corp, dc=Initech,DC=com at initech.com': 'OU=ops,DC=host-1,DC=domain-1 at domain-1',
  'by jo.doe@acme.example': 'by email-1',
  'https://api.shop.acme.example:6443/healthz': 'https://api.cluster-1.domain-1:6443/healthz',
  'nodes/anvil-0.shop.acme.example.yaml': 'nodes/host-1.cluster-1.domain-1.yaml',
  'namespace clusters-shop of the cluster Shop, not a workshop':
    'namespace clusters-cluster-1 of the cluster cluster-1, not a workshop',
  'pull mirror.initech.de:5000/ocp and vault.acme.widgets': 'pull host-1.domain-1:5000/ocp and host-2.domain-2',
  'lookup ldap.initech.anything: no such host': 'lookup host-1.domain-1: no such host',
  'initech-oidc.s3.us-east-1.amazonaws.com': 'host-1.s3.us-east-1.amazonaws.com',
  'etcd.clusters-shop.svc.cluster.local': 'etcd.clusters-cluster-1.svc.cluster.local',
  'failed:\\nanvil-0 and\\n10.0.0.7': 'failed:\\nhost-1 and\\nipv4-1',
  'cannot reach initech-oidc.s3.* now': 'cannot reach * now',
  'vcenter.initech.works:443 and nas.initech.works:/exports': 'host-1.domain-1:443 and host-2.domain-1:/exports',
  'pull registry.initech.info/ocp/shell:1 from initech.pl': 'pull host-1.domain-1/ocp/shell:1 from domain-2',
  'pull registry.initech.info/ocp/shell:* from nas.initech.works:*':
    'pull host-1.domain-1/ocp/shell:* from host-2.domain-2:*',
  'cannot reach api.shop.ac…': 'cannot reach …',
  [`mg/mirror-initech-de-5000-ocp-sha256-${DIGEST}/version`]: `mg/image-1-sha256-${DIGEST}/version`,
};

const KEPT = [
  'panic.cpp:120 and deployment.apps/console: not found',
  'labelSelector=a%2Ck8s.io%2Fname',
  'set spec.platform.aws.cloud.local and net.netfilter.nf_conntrack_max',
  `quay.io/openshift-release-dev/ocp-release@sha256:${DIGEST}`,
  '4.15.0-0.ci.test-2023-12-06-101010, 4.21.0-0.nightly-2025-11-13-042845, v1.31.4+a1b2c3, version 7.0.3.1',
  'kernel 5.14.0-284.30.1.el9_2.x86_64 at 2025-03-04T10:00:00Z, 10:00:00.123, 2025-03-04-10-00-00',
  'machines.cluster.x-k8s.io, config.openshift.io/v1 and https://access.redhat.com/solutions/1',
  'controller.go:123 read ca.crt, kubelet.service, spec.hostUsers, metadata.name and getty@tty1.service',
  'kubernetes.default.svc on 127.0.0.1, 0.0.0.0 and [::1]; ec2.us-east-1.amazonaws.com',
  'Degraded::Face_Error and sigs.k8s.io/controller-runtime@v0.19.0/pkg',
];

for (const [text, expected] of Object.entries(REPLACED)) {
  test(`replaces the names in ${text}`, () => assert.is(anonymized(text), expected));
}

for (const text of KEPT) test(`keeps ${text}`, () => assert.is(anonymized(text), text));

test('reaches every field, paths and the name of the input included, and gives the same result each time', () => {
  const report = brokenReport();
  report.input.name = 'shop.tar.gz';
  const result = anonymize(report, LEARNED);
  assert.not.match(JSON.stringify(result), 'shop');
  assert.is(result.input.name, 'cluster-1.tar.gz');
  assert.is(result.findings[0].cluster, result.clusters[0].name);
  assert.is(result.findings[0].defects[0].url, report.findings[0].defects[0].url);
  assert.equal(anonymize(report, LEARNED), result);
});

test('no address survives, and each has one stand-in', () => {
  const addresses = fc.oneof(
    fc.ipV4().filter((address) => !/^(127|255|0)\./.test(address)),
    fc.ipV6().filter((address) => /[2-9]/.test(address)),
    fc.stringMatching(/^[a-z]{3,9}\.x[a-z]{3,9}\.(com|net|lan|fr)$/),
  );
  const property = fc.property(addresses, fc.constantFrom(' ', '"', '=', '/', '('), (address, edge) => {
    const [first, second] = anonymized(`${edge}${address}${edge} | ${address}`).split(' | ');
    assert.match(second, /^(ipv[46]-1|[\w-]+\.domain-1)$/);
    assert.is(first, edge + second + edge);
  });
  fc.assert(property, { seed: 6, numRuns: 500 });
});

test.run();
