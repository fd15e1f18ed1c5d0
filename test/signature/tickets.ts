// Model-written tickets. Each of the first list describes one defect of the catalogue without quoting its error.
export const RELATED = [
  [
    'OCPBUGS-74247',
    'We run the HyperShift operator with --registry-overrides so that nothing comes from the internet.\nAll pods use our mirror except cluster-api and capi-provider, which still point at quay.io.',
  ],
  [
    'OCPBUGS-54720',
    'Hi team,\nOur disconnected site has an ImageDigestMirrorSet with two mirrors for the release.\nThe ignition server seems to try just the first mirror and never falls back to the second one, so new workers do not join.',
  ],
  [
    'OCPBUGS-82166',
    'Description of problem:\nWe tried to restore a hosted cluster from an etcd snapshot after moving to 4.21.\nThe restore init container exits at once. It looks like it calls etcdctl with a command that was dropped.',
  ],
  [
    'OCPBUGS-77311',
    'The customer removed the pull secret first and then deleted the HostedCluster.\nThe deletion has now been stuck for two days and the finalizer is still there.',
  ],
  [
    'OCPBUGS-99288',
    'Our management cluster can only reach the internet through a proxy.\nThe AWS cloud controller manager of the hosted cluster has no proxy variables in its pod, and the nodes stay uninitialized.',
  ],
  [
    'OCPBUGS-49748',
    'I added two GPUs as host devices to a KubeVirt nodepool.\nNo VM is created, and in the template both devices have the same name.',
  ],
  [
    'OCPBUGS-60185',
    'Since we configured mirrors, the ignition server pods are replaced every few minutes.\nThe deployment is at generation 4000 and each rollout has a different mirror in its arguments.',
  ],
  [
    'OCPBUGS-84308',
    'Steps to Reproduce:\n1. Create a nodepool with the InPlace upgrade type\n2. Start an upgrade and evict the upgrade pod\nActual results:\nThe in-place upgrade stalls, as the terminated pod is never replaced.',
  ],
  [
    'OCPBUGS-82443',
    'Hello, on a private AWS hosted cluster we added a second nodepool in another subnet of the same availability zone.\nSince then the VPC endpoint is not updated any more. Any ideas?',
  ],
  [
    'OCPBUGS-77621',
    'We restored a hosted cluster with OADP last week.\nA worker died yesterday and auto-repair did nothing; the MachineHealthCheck is gone since the restore.',
  ],
  [
    'OCPBUGS-65713',
    'After the control plane went to 4.21 with the NodePool left at 4.18, the service-ca pod does not start.\nI think it wants user namespaces and the old kubelet does not have them.',
  ],
  [
    'OCPBUGS-100140',
    'On an IPv6 only cluster we publish OAuth as a NodePort with a literal address.\nKAS never comes up. I noticed that the OAuth URL has no brackets around the IPv6 address.',
  ],
  [
    'OCPBUGS-34019',
    'We are rotating the Azure KMS key, so there is an active and a backup key now.\nOne of the two KMS sidecars keeps restarting, and it seems both want the same port for metrics.',
  ],
  [
    'OCPBUGS-48532',
    'The rollout finished hours ago but our HostedCluster still shows Progressing.\nWe give the release image by tag and not by digest, in case that matters.',
  ],
];

export const UNRELATED = [
  'Hi, could you send us a quote for twenty more subscriptions? Our renewal is due in March.\nThanks',
  'The web console is slow for our users in the morning.\nWe would like to know how to add a logo to the login page too.',
  'We plan to upgrade the cluster from 4.16 to 4.18 next month.\nIs there anything that we should check before, and how long does it take for 40 nodes?',
  'How do I create a HostedCluster with two NodePools on AWS?\nWe are new to HyperShift and would like a link to the documentation.',
  'Our Java application runs out of heap after about a day.\nThe pod is restarted and the customers lose their sessions.',
  'The nightly backup of our PostgreSQL database takes three hours now.\nWe think the storage is slow, but the vendor says that it is fine.',
  'Please add a dark theme to the monitoring dashboards.\nIt would also be nice to export a graph as an image.',
  'The operator does not work. Please help, it is urgent.',
  'Something is wrong with the control plane of our hosted cluster.\nI will attach a dump tomorrow.',
  'We want to mirror the release images to our own registry.\nWhich tool do you recommend, and how much disk does it need?',
  'A developer cannot log in with LDAP since he changed his password.\nThe other users are fine.',
  'Description of problem:\nThe route of our shop returns the wrong certificate to some browsers.\nHow reproducible:\nsometimes\nExpected results:\nThe custom certificate is served.',
  'I0312 10:00:01.000001       1 server.go:40] Starting ignition server\nI0312 10:00:02.000001       1 cache.go:88] Payload for the token Secret is in the cache\nI0312 10:00:03.000001       1 mirror.go:12] Using the first mirror for the release image',
  '{"level":"info","ts":"2025-03-12T10:00:01Z","msg":"reconciling","controller":"nodepool","NodePool":{"name":"a","namespace":"clusters"}}\n{"level":"info","ts":"2025-03-12T10:00:02Z","msg":"Successfully reconciled","controller":"hostedcluster"}',
  'NAME READY STATUS RESTARTS AGE\ncluster-api-6d5f7c9b8-x2x4z 1/1 Running 0 2d\ncapi-provider-7c9b86d5f-b4x2z 1/1 Running 0 2d\nignition-server-5f7c9b86d-z2x4b 1/1 Running 0 2d',
];
