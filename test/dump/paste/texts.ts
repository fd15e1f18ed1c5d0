import { readPaste } from '../../../src/dump/paste/read.ts';

export const values = (text) => readPaste(text).objects.map(({ value }) => value);
export const lines = (text) => readPaste(text).sections.flatMap((section) => section.lines);
export const texts = (text) => lines(text).map((line) => line.text);

/** Aligns rows of cells separated by `|` the way `oc get` does. */
export function table(...rows) {
  const cells = rows.map((row) => row.split('|'));
  const widths = cells[0].map((_, column) => Math.max(...cells.map((row) => row[column]?.length ?? 0)) + 3);
  return cells
    .map((row) =>
      row
        .map((cell, column) => cell.padEnd(widths[column]))
        .join('')
        .trimEnd(),
    )
    .join('\n');
}

export const PODS = table(
  'NAME|READY|STATUS|RESTARTS|AGE',
  'cart-0|0/1|CrashLoopBackOff|7 (2m ago)|3h',
  'till-1|2/2|Running|0|3h',
);

export const OPERATORS = table(
  'NAME|VERSION|AVAILABLE|PROGRESSING|DEGRADED|SINCE|MESSAGE',
  'authentication|4.17.3|True|False|True|12m|OAuthServerDegraded: route is not admitted',
  'console',
  'dns||False|True|True|2h|no pod is ready on the network',
  'etcd|4.17.3|True|False|False|9d',
);

export const EVENTS = table(
  'LAST SEEN|TYPE|REASON|OBJECT|MESSAGE',
  '40s (x9 over 4h)|Warning|ProvisioningFailed|persistentvolumeclaim/data-0|pool "fast" has no room',
  '3m|Normal|Pulled|pod/cart-0|Image is present',
);

export const POD_DESCRIPTION = `Name:         cart-0
Namespace:    shop
Node:         worker-b/192.0.2.7
Status:       Running
Containers:
  cart:
    Image:          registry.example.test/cart:2
    State:          Waiting
      Reason:       CrashLoopBackOff
    Last State:     Terminated
      Reason:       Error
      Message:      open /data/ledger: permission denied
      Exit Code:    3
      Finished:     Tue, 03 Mar 2026 11:15:00 +0100
    Ready:          False
    Restart Count:  7
Conditions:
  Type    Status
  Ready   False
Volumes:
  data:
    Type:  EmptyDir (a temporary directory)
Events:
  Type     Reason   Age               From     Message
  ----     ------   ----              ----     -------
  Warning  BackOff  1m (x30 over 3h)  kubelet  Back-off restarting failed container
  Normal   Pulled   5m                kubelet  Image is present`;

export const POOL_DESCRIPTION = `Name:         blue
Namespace:    clusters
API Version:  hypershift.openshift.io/v1beta1
Kind:         NodePool
Spec:
  Cluster Name:  demo
  Replicas:      2
Status:
  Conditions:
    Last Transition Time:  2026-03-04T10:00:00Z
    Message:               Launch: the subnet has no free address
    Reason:                LaunchFailed
    Status:                False
    Type:                  AllMachinesReady
    Last Transition Time:  2026-03-04T09:00:00Z
    Status:                True
    Type:                  ValidReleaseImage
  Version:                 4.17.3`;

export const POOL_YAML = `apiVersion: hypershift.openshift.io/v1beta1
kind: NodePool
metadata:
  name: blue
  namespace: clusters
  ownerReferences:
  - apiVersion: hypershift.openshift.io/v1beta1
    kind: HostedCluster
    name: demo
spec:
  replicas: 2
status:
  conditions:
  - lastTransitionTime: "2026-03-04T10:00:00Z"
    message: 'launch failed: the subnet has no free address, and the cloud said status:
      409'
    reason: LaunchFailed
    status: "False"
    type: AllMachinesReady
  - lastTransitionTime: "2026-03-04T09:00:00Z"
    status: "True"
    type: ValidReleaseImage`;

export const LOG = `I0304 10:15:00.000001       1 main.go:10] starting
E0304 10:15:01.000001       1 sync.go:25] "Sync failed" err=<
\tfirst line
 > pod="shop/cart-0"
panic: ledger is closed

goroutine 1 [running]:
main.main()
\t/src/main.go:28 +0x19`;

export const TRANSCRIPT = [
  'We see this since the upgrade.',
  '$ oc get pods -n shop',
  PODS,
  '$ oc get co',
  OPERATORS,
  '$ oc get events -n shop',
  EVENTS,
  '$ oc describe pod cart-0 -n shop',
  POD_DESCRIPTION,
  '$ oc describe np blue -n clusters',
  POOL_DESCRIPTION,
  '$ oc get np blue -n clusters -o yaml',
  POOL_YAML,
  '$ oc logs -n shop cart-0 -c cart',
  LOG,
].join('\n');
