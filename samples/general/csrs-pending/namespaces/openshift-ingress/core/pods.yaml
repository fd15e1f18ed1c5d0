---
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-10-13T04:47:26Z"
    labels:
      app: router-default
    name: router-default-rscsgxcwpd-477jp
    namespace: openshift-ingress
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: router-default-rscsgxcwpd
      uid: 3acd1911-3467-4b79-abe8-4a10cf390c7a
    uid: 5e2d4b4f-7051-4920-a983-191d169ee8bf
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:cae652448b7e01622653cc2873a0af772eda8d8df048f75f3a70add4b4bd5449
      name: router
  status:
    conditions:
    - lastTransitionTime: "2025-10-13T04:47:26Z"
      message: '0/5 nodes are available: 2 node(s) had untolerated taint {node.kubernetes.io/unreachable:
        }, 3 node(s) had untolerated taint {node-role.kubernetes.io/master: }.'
      reason: Unschedulable
      status: "False"
      type: PodScheduled
    phase: Pending
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-10-13T04:47:26Z"
    labels:
      app: router-default
    name: router-default-rscsgxcwpd-ffqz6
    namespace: openshift-ingress
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: router-default-rscsgxcwpd
      uid: 3acd1911-3467-4b79-abe8-4a10cf390c7a
    uid: 28e7b26a-d381-4d42-a856-3fb831e7ae73
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:cae652448b7e01622653cc2873a0af772eda8d8df048f75f3a70add4b4bd5449
      name: router
  status:
    conditions:
    - lastTransitionTime: "2025-10-13T04:47:26Z"
      message: '0/5 nodes are available: 2 node(s) had untolerated taint {node.kubernetes.io/unreachable:
        }, 3 node(s) had untolerated taint {node-role.kubernetes.io/master: }.'
      reason: Unschedulable
      status: "False"
      type: PodScheduled
    phase: Pending
kind: PodList
metadata:
  resourceVersion: "918273"
