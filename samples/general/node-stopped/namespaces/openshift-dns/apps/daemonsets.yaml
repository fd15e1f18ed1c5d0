---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: DaemonSet
  metadata:
    creationTimestamp: "2025-01-28T13:43:10Z"
    name: dns-default
    namespace: openshift-dns
    uid: 51d4dac1-dc78-48f4-a86a-87d8008cc3fa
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
        - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:bd10d8740b4995057a406e322beacaf699bcc271bd2860da8e383ab22b4120c1
          name: dns
  status:
    currentNumberScheduled: 5
    desiredNumberScheduled: 5
    numberAvailable: 4
    numberReady: 4
    numberUnavailable: 1
    updatedNumberScheduled: 5
kind: DaemonSetList
metadata:
  resourceVersion: "918273"
