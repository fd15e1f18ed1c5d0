import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { causeQuotes, reportOf, signature, withRole } from './scene.ts';

const klog = (...lines) =>
  lines
    .map((line, index) => `${line[0]}0304 10:15:${10 + index}.000000       1 main.go:10] ${line.slice(2)}`)
    .join('\n');

test('the refusal is the likeliest cause, not the death that follows it', () => {
  const report = reportOf({
    paste: klog('I starting', 'E failed to list leases: access is denied', 'F timed out waiting for the condition'),
  });
  assert.equal(
    withRole(report, 'cause').map(({ evidence, confidence }) => [evidence[0].line, confidence]),
    [[2, 'possible']],
  );
});

test('an error that the log gets past is no alarm, and a paste never proves health', () => {
  assert.is(
    reportOf({
      paste: klog('E failed to list leases: access is denied', 'I retrying', 'I successfully acquired lease'),
    }).verdict,
    'inconclusive',
  );
});

test('an error that its writer shrugs off loses to one that it does not', () => {
  const paste = klog(
    'W cannot read owner (falling back to namespace): pods is forbidden',
    'E cannot start: open /etc/app.conf: no such file or directory',
  );
  assert.equal(causeQuotes(reportOf({ paste })), ['cannot start: open /etc/app.conf: no such file or directory']);
});

test('a success that the same error follows again is no recovery', () => {
  const cycle = ['I session established', 'E session closed: the peer rejected our number'];
  assert.is(reportOf({ paste: klog(...cycle, ...cycle) }).verdict, 'problems');
});

test('one stray error after a success, in a log that ends calmly, is no alarm', () => {
  assert.is(
    reportOf({ paste: klog('I migration succeeded', 'E read: input/output error', 'I exiting') }).verdict,
    'inconclusive',
  );
});

test('what healthy components log raises no alarm by itself', () => {
  const calm = Array.from({ length: 20 }, (_, index) => `I handled request ${index}`);
  assert.is(reportOf({ paste: klog('I TLS is disabled.') }).verdict, 'inconclusive');
  assert.is(
    reportOf({ paste: klog('I serving', 'E dial tcp 192.0.2.1:443: connect: connection refused') }).verdict,
    'inconclusive',
  );
  assert.is(reportOf({ paste: klog('E failed to list leases: access is denied', ...calm) }).verdict, 'inconclusive');
});

test("in a journal, another program's success ends no error", () => {
  const paste =
    'Mar 04 10:15:00 a kubelet[7]: failed to mount: access is denied\nMar 04 10:15:01 a systemd[1]: Finished Cleanup of Temporary Directories.\nMar 04 10:15:02 a kubelet[7]: retrying\n';
  assert.is(reportOf({ paste }).findings[0].evidence[0].line, 1);
});

test("the kernel's list of what the hardware lacks is not why a unit failed", () => {
  const paste =
    '[    5.1] ACPI: platform does not support [LTR]\n[    9.2] ignition[9]: failed to fetch: the config is missing\n[    9.3] systemd[1]: Failed to start Ignition (fetch).\n';
  assert.equal(causeQuotes(reportOf({ paste })), ['failed to fetch: the config is missing']);
});

test('a secret in a very long error stays masked in its gist', () => {
  const paste = klog(`E "sync failed" err="${'step '.repeat(130)}password=${'Ab1'.repeat(200)} is invalid"`);
  assert.not.match(JSON.stringify(reportOf({ paste }).findings), 'Ab1Ab1');
});

test('a node that becomes ready ends the errors of every program before it', () => {
  const lines = [
    'podman[7]: failed to pull: access is denied',
    "systemd[1]: firstboot.service: Failed with result 'signal'.",
    'kubelet[9]: "Recording event" event="NodeReady"',
  ];
  assert.is(
    reportOf({ paste: lines.map((line, index) => `Mar 04 10:15:0${index} a ${line}`).join('\n') }).verdict,
    'inconclusive',
  );
});

test('a fatal line outranks the crash that follows it', () => {
  const paste =
    '2020-05-26 22:00:14.428982 C | etcdserver: recovering failed: the snapshot file does not exist\npanic: runtime error: invalid memory address\n';
  assert.is(reportOf({ paste }).findings[0].evidence[0].line, 1);
});

test("a custom resource's error message, and the conditions of its parts, are read", () => {
  const head = 'apiVersion: example.com/v1\nkind: Host\nmetadata:\n  name: a\nstatus:\n';
  assert.equal(causeQuotes(reportOf({ paste: `${head}  errorMessage: the image is invalid\n` })), [
    'the image is invalid',
  ]);
  const part = '  parts:\n  - conditions:\n    - {type: Ready, status: "False", message: access is denied}\n';
  assert.equal(causeQuotes(reportOf({ paste: head + part })), ['access is denied']);
});

test("an event leads the evidence before someone's quote of it", () => {
  const known = signature({ match: { error: { contains: 'the feature is disabled' } } });
  const paste =
    'pod has error "the feature is disabled"\nLAST SEEN   TYPE      REASON   OBJECT   MESSAGE\n3m          Warning   Failed   pod/a    the feature is disabled\n';
  assert.is(reportOf({ paste }, [known]).findings[0].evidence[0].line, 3);
});

test('the reason outranks a signature that only knows that the step failed', () => {
  const wrapper = signature({ match: { error: { contains: 'error reloading the proxy' } } });
  const report = reportOf(
    { paste: klog('E error reloading the proxy: exit status 1', 'E bind 0.0.0.0:443: address already in use') },
    [wrapper],
  );
  assert.equal(causeQuotes(report), ['bind 0.0.0.0:443: address already in use']);
});

test('a row that fails is put under the error that explains it', () => {
  const paste =
    '$ oc get pods\nNAME     READY   STATUS             RESTARTS   AGE\ncart-0   0/1     CrashLoopBackOff   9          24m\n$ oc logs cart-0\nError: unknown flag: --fast\n';
  assert.equal(
    reportOf({ paste }).findings.map(({ role, causedBy }) => [role, causedBy]),
    [
      ['cause', []],
      ['symptom', ['f1']],
    ],
  );
});

test('a signature works without its writer, at lower confidence', () => {
  const scoped = signature({
    confidence: 'confirmed',
    match: { error: { log: { component: 'etcd' }, contains: 'database space exceeded' } },
  });
  const [first] = reportOf({ paste: klog('E mvcc: database space exceeded') }, [scoped]).findings;
  assert.equal([first.signature, first.confidence], ['known', 'likely']);
});

test('a clause with no text does not match a pasted condition that merely lacks a reason', () => {
  const byReason = signature({ match: { error: { condition: { reason: 'NoSuitableAgents' } } } });
  const paste = 'NAME   STATUS     ROLES    AGE   VERSION\na      NotReady   worker   19d   v1.30.1\n';
  assert.equal(
    reportOf({ paste }, [byReason]).findings.map((finding) => finding.signature),
    [null],
  );
});

const installer = (...lines) =>
  lines
    .map(
      (line, index) =>
        `time="2026-03-04T10:${10 + index}:00Z" level=${line.split(' ', 1)[0]} msg="${line.replace(/^\w+ ?/, '')}"`,
    )
    .join('\n');
const BANNER = 'debug OpenShift Installer 4.19.2';
const REFUSED =
  'fatal failed to load asset: networking.machineNetwork: Invalid value: overlaps with the service network';

test("the installer's last run decides", () => {
  const steps = ['debug Fetching Metadata...', 'debug Loading Cluster ID...', 'debug Generating Metadata...'];
  assert.is(reportOf({ paste: installer(BANNER, REFUSED, BANNER, ...steps) }).verdict, 'inconclusive');
  const timeout = 'error failed to fetch Master Machines: context deadline exceeded';
  assert.is(reportOf({ paste: installer(BANNER, REFUSED, BANNER, timeout) }).findings[0].evidence[0].line, 4);
});

test('a run that has only just begun decides nothing', () => {
  assert.is(reportOf({ paste: installer(BANNER, 'debug Fetching Metadata...', REFUSED, BANNER) }).verdict, 'problems');
});

test('in a terminal, each command of the installer is a run', () => {
  const run = (error) =>
    `$ openshift-install create cluster\nINFO Creating infrastructure resources...\nERROR ${error}\n`;
  const paste = run('failed to tag: permission denied') + run('failed to clone: the template does not exist');
  assert.equal(causeQuotes(reportOf({ paste })), ['ERROR failed to clone: the template does not exist']);
});

test('an installer that is still waiting has a cause at debug level, and no oc in its advice', () => {
  const waits = Array(4).fill(
    'debug Still waiting for the Kubernetes API: dial tcp: lookup api.example.com: no such host',
  );
  const [cause] = reportOf({ paste: installer(BANNER, ...waits) }).findings;
  assert.match(cause.title, 'no such host');
  assert.not.match(cause.remedy, '`oc ');
});

test('the operators that the installer lists are judged as objects', () => {
  const paste = installer(
    'info Waiting up to 40m0s for the cluster to initialize...',
    'error Cluster operator monitoring Available is False with Failed: Get https://10.0.0.1: i/o timeout',
    'error Cluster operator network Available is False with Startup: The network is starting up',
    'error failed to initialize the cluster: timed out waiting for the condition',
  );
  assert.equal(causeQuotes(reportOf({ paste })), ['The network is starting up']);
});

test('an error of several lines is quoted whole', () => {
  const terraform = installer(
    BANNER,
    'error Error: the image was not found',
    'error   on main.tf line 93',
    'fatal failed to apply: failed to complete',
  );
  assert.match(causeQuotes(reportOf({ paste: terraform }))[0], /was not found"\n +on main\.tf line 93$/);
  const frames = '\tat app.Pool.open(Pool.java:7)\n'.repeat(70);
  const java = `2026-03-04 10:15:00.000 ERROR 1 Startup failed\n${frames}Caused by: java.sql.SQLException: Too many connections\n${frames}`;
  assert.match(causeQuotes(reportOf({ paste: java }))[0], /Startup failed[^]*Too many connections/);
  const output = `${klog('E failed to rebase, with output: Checking out...')}\nResolving...\nerror: hardlinking a: File exists\n`;
  assert.match(reportOf({ paste: output }).findings[0].title, 'File exists');
});

test("an exception beneath a Java logger's line belongs to it, past empty lines", () => {
  const paste = [
    '2026-03-04 10:15:00.000 ERROR 1 Exception during the start of the pool',
    '',
    'org.example.db.LinkException: Communications link failure',
    '',
    'The driver has not received any packets.',
    '\tat app.Pool.open(Pool.java:7)',
    'Caused by: java.net.UnknownHostException: db',
    '',
  ].join('\n');
  assert.match(reportOf({ paste }).findings[0].title, 'UnknownHostException: db');
});

test("a script's last error closes its log, however long the trace of its clean-up", () => {
  const paste = `Error: Unable to find a match: kernel-devel\n${'+ local refs=0\n'.repeat(60)}`;
  assert.equal(causeQuotes(reportOf({ paste })), ['Error: Unable to find a match: kernel-devel']);
});

test('a unit that failed run after run has failed, although a new run has begun', () => {
  const line = (said) => `May 12 05:39:23 host ${said}\n`;
  const work = (count) => line('setup.sh[7]: Created a manifest').repeat(count);
  const run =
    work(80) +
    line('systemd[1]: setup.service: Main process exited, code=exited, status=1/FAILURE') +
    line('systemd[1]: setup.service: Scheduled restart job, restart counter is at 1.');
  assert.is(reportOf({ paste: run + run + work(30) }).verdict, 'problems');
  assert.is(reportOf({ paste: run + run + work(200) }).verdict, 'inconclusive');
});

test("a unit's last error leads, although its containers log their clean-up after it", () => {
  const line = (said) => `May 12 05:39:23 host ${said}\n`;
  const paste =
    line('setup.sh[7]: Error: timed out waiting for the condition') +
    line('podman[8]: container remove').repeat(30) +
    line('systemd[1]: setup.service: Main process exited, code=exited, status=1/FAILURE');
  assert.match(causeQuotes(reportOf({ paste }))[0], 'timed out waiting');
});

test('an install that times out is explained by what its controllers kept saying at debug level', () => {
  const relayed = 'debug E0304 10:11:00.000000     510 vpc.go:241] failed to create vpc: the account is over quota';
  const paste = installer(
    BANNER,
    ...Array(4).fill(relayed),
    'error failed to create cluster: infrastructure was not ready within 15m0s: context deadline exceeded',
    'info Shutting down local Cluster API controllers...',
    'info Local Cluster API system has completed operations',
  );
  assert.match(causeQuotes(reportOf({ paste }))[0], 'over quota');
  assert.is(
    reportOf({ paste: installer(BANNER, relayed, relayed, relayed, 'info Install complete!') }).verdict,
    'inconclusive',
  );
});

test('a run that only gathers logs leaves the failed install standing', () => {
  const gather = [
    BANNER,
    ...Array(6).fill('debug Loading Bootstrap SSH Key Pair...'),
    'info Pulling debug logs from the bootstrap machine',
    ...Array(30).fill('debug Gathering ...'),
  ];
  const failed = 'error Bootstrap failed to complete: lookup api.example.com: no such host';
  assert.match(causeQuotes(reportOf({ paste: installer(BANNER, failed, ...gather) }))[0], 'no such host');
  assert.equal(causeQuotes(reportOf({ paste: installer(BANNER, 'fatal the SSH key is invalid', ...gather) })), []);
});

test("a kubelet's line about a crash loop sends the reader to that pod's previous log", () => {
  const said =
    'E "Error syncing pod" err="failed to start web with CrashLoopBackOff: its limit is invalid" pod="shop/web-0"';
  assert.match(reportOf({ paste: klog(said, said, said) }).findings[0].remedy, '`oc logs web-0 -n shop --previous`');
});

test('a shell trace is no error, whatever it prints', () => {
  const known = signature({ match: { error: { contains: 'the bridge is invalid' } } });
  assert.is(
    reportOf({ paste: "+ ovs-vsctl --timeout=30 del br0\n+ msg='error: the bridge is invalid'\n" }, [known]).verdict,
    'inconclusive',
  );
});

test('an alarming word in a line without a level raises no alarm', () => {
  assert.is(reportOf({ paste: 'Settings:\nForbidden Sysctls: <none>\n' }).verdict, 'inconclusive');
});

test('two registries that cannot be reached are two causes', () => {
  const pull = signature({
    title: '{{ error.host }} is away',
    match: { error: { contains: 'pinging registry', regex: 'registry (?<host>\\S+):' } },
  });
  const row = (pod, host) => `2m          Warning   Failed   pod/${pod}    pinging registry ${host}: i/o timeout\n`;
  const paste = `LAST SEEN   TYPE      REASON   OBJECT   MESSAGE\n${row('a', 'one.example')}${row('b', 'two.example')}`;
  assert.equal(
    withRole(reportOf({ paste }, [pull]), 'cause').map(({ title }) => title),
    ['one.example is away', 'two.example is away'],
  );
});

test('the previous log of a pod that is ready again is over', () => {
  const paste = (flag) =>
    `$ oc get pods\nNAME     READY   STATUS    RESTARTS   AGE\ncart-0   1/1     Running   1          24m\n$ oc logs cart-0${flag}\n${klog(...Array(3).fill('E open /data: access is denied'))}`;
  assert.equal(
    [paste(' -p'), paste('')].map((text) => reportOf({ paste: text }).verdict),
    ['inconclusive', 'problems'],
  );
});

test('no remedy is picked by a keyword', () => {
  const [cause] = reportOf({ paste: klog('F failed to remount /sysroot: permission denied') }).findings;
  assert.is(cause.remedy, 'Find out which program wrote line 1 of the cited file, and read what it did just before.');
});

test.run();
