---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: DaemonSet
  metadata:
    creationTimestamp: "2025-11-19T13:53:30Z"
    name: dns-default
    namespace: openshift-dns
    uid: e9cb5894-3189-41df-a619-5649d4a87bab
  spec:
    selector:
      matchLabels:
        app: dns-default
    template:
      metadata:
        labels:
          app: dns-default
      spec:
        containers:
        - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:6b6724dd541dd2cd7e3289f459ed22ed14b2bb644798e8040516a9d8a7328667
          name: dns-default
        volumes:
        - name: metrics-tls
          secret:
            secretName: dns-default-metrics-tls
  status:
    currentNumberScheduled: 2
    desiredNumberScheduled: 2
    numberReady: 0
    numberUnavailable: 2
    updatedNumberScheduled: 2
kind: DaemonSetList
metadata:
  resourceVersion: "918273"
