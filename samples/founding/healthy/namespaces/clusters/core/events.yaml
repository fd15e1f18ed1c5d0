---
apiVersion: v1
items:
- apiVersion: v1
  count: 2
  firstTimestamp: "2025-06-23T10:08:44Z"
  involvedObject:
    apiVersion: hypershift.openshift.io/v1beta1
    kind: NodePool
    name: meadow-workers
    namespace: clusters
    uid: 5392745a-3da1-44d0-a566-e142a50a00db
  kind: Event
  lastTimestamp: "2025-06-23T10:35:44Z"
  message: 'error getting token: failed to generate HAProxy raw config: failed to
    check if we manage haproxy ignition config: failed to look up image metadata for
    quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:e91ba2e281010938388c82fdc0d094f38187bd17e8bb49afcff2a9cb71e55aa7:
    failed to obtain root manifest for quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:e91ba2e281010938388c82fdc0d094f38187bd17e8bb49afcff2a9cb71e55aa7:
    unable to retrieve source image quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:e91ba2e281010938388c82fdc0d094f38187bd17e8bb49afcff2a9cb71e55aa7
    manifest #2 from manifest list: received unexpected HTTP status: 502 Bad Gateway'
  metadata:
    creationTimestamp: "2025-06-23T10:08:44Z"
    name: meadow-workers.18723ee7ce15b05e
    namespace: clusters
    uid: 3e732d0a-c4c1-4d0d-a264-7441d7012eaf
  reason: ReconcileError
  source:
    component: nodepool-controller
  type: Warning
kind: EventList
metadata:
  resourceVersion: "918273"
