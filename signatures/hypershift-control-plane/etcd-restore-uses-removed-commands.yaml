format: 1
id: etcd-restore-uses-removed-commands
title: The etcd snapshot restore calls etcdctl commands that etcd 3.6 no longer has
severity: critical
mode: configuration
explanation: The init container etcd-init restores the snapshot with etcdctl. From 4.21 those subcommands exist only in etcdutl, so etcd never starts.
remedy: |
  Read the failure: `oc logs -n {{ crash.namespace }} {{ crash.name }} -c etcd-init`
  Restore with a hosted release that has the fix, and keep the snapshot until that has succeeded.
match:
  crash:
    condition: { kind: Pod, name: 'etcd-*', type: [Waiting, Terminated], reason: [CrashLoopBackOff, Error] }
    where: crash.container == 'etcd-init' && minorsBetween('4.21', cluster.version) >= 0
  pod:
    object: { kind: Pod, namespace: '{{ crash.namespace }}', name: '{{ crash.name }}' }
  restore:
    each: pod.initContainers()
    where: restore.name == 'etcd-init'
  script:
    each: restore.?command.orValue([]) + restore.?args.orValue([])
    # The faulty script mentions etcdutl, but only in a comment.
    where: script.contains('etcdctl') && !script.matches('(^|\\n)[^#\\n]*etcdutl')
    quote: "script.contains('etcdctl snapshot restore') ? 'etcdctl snapshot restore' : script"
evidence: [script, crash]
confirm:
  - check: the cluster is restored from a snapshot
    match:
      hosted:
        object: { kind: [HostedCluster, HostedControlPlane] }
        where: hosted.spec.?etcd.?managed.?storage.?restoreSnapshotURL.orValue([]).size() > 0
  - check: etcdctl rejects its arguments
    optional: true
    match:
      refusal:
        oneOf: [unknown command, unknown flag]
        log: { container: etcd-init }
unless:
  - check: the snapshot could not be downloaded
    match:
      download:
        oneOf:
          [
            AccessDenied,
            Request has expired,
            The specified key does not exist,
            Could not resolve host,
            Failed to connect to,
          ]
        log: { container: etcd-init }
defects:
  - id: OCPBUGS-82166
    component: control-plane-operator
    axis: release
    introduced: { branch: '4.21' }
source: openshift/hypershift control-plane-operator/controllers/hostedcontrolplane/v2/etcd/etcd-init.sh
examples:
  - name: the script knows only etcdctl
    expect: match
    logs:
      clusters-demo/etcd-0/etcd-init: 'Error: unknown flag: --data-dir'
    objects:
      - kind: HostedCluster
        metadata: { name: demo, namespace: clusters }
        spec:
          {
            platform: { type: AWS },
            etcd: { managed: { storage: { restoreSnapshotURL: ['https://backup.example.com/snapshot.db'] } } },
          }
        status: { version: { desired: { version: 4.21.2 } } }
      - kind: Pod
        metadata: { name: etcd-0, namespace: clusters-demo }
        spec:
          initContainers:
            - { name: etcd-init, args: [-ce, "# no etcdutl here\n/usr/bin/etcdctl snapshot restore /tmp/snapshot"] }
        status:
          initContainerStatuses:
            - {
                name: etcd-init,
                state: { waiting: { reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container } },
              }
  - name: the address of the snapshot has expired
    expect: no-match
    logs:
      clusters-demo/etcd-0/etcd-init: '<Error><Code>AccessDenied</Code><Message>Request has expired</Message></Error>'
    objects:
      - kind: HostedCluster
        metadata: { name: demo, namespace: clusters }
        spec:
          {
            platform: { type: AWS },
            etcd: { managed: { storage: { restoreSnapshotURL: ['https://backup.example.com/snapshot.db'] } } },
          }
        status: { version: { desired: { version: 4.21.2 } } }
      - kind: Pod
        metadata: { name: etcd-0, namespace: clusters-demo }
        spec:
          initContainers:
            - { name: etcd-init, args: [-ce, '/usr/bin/etcdctl snapshot restore /tmp/snapshot'] }
        status:
          initContainerStatuses:
            - {
                name: etcd-init,
                state: { waiting: { reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container } },
              }
  - name: a fixed script fails on a damaged snapshot
    expect: no-match
    logs:
      clusters-demo/etcd-0/etcd-init: 'Error: snapshot file integrity check failed'
    objects:
      - kind: HostedCluster
        metadata: { name: demo, namespace: clusters }
        spec:
          {
            platform: { type: AWS },
            etcd: { managed: { storage: { restoreSnapshotURL: ['https://backup.example.com/snapshot.db'] } } },
          }
        status: { version: { desired: { version: 4.21.2 } } }
      - kind: Pod
        metadata: { name: etcd-0, namespace: clusters-demo }
        spec:
          initContainers:
            - { name: etcd-init, args: [-ce, 'which etcdctl; /usr/bin/etcdutl snapshot restore /tmp/snapshot'] }
        status:
          initContainerStatuses:
            - {
                name: etcd-init,
                state: { waiting: { reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container } },
              }
