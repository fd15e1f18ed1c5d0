---
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-10-19T12:05:14Z"
    labels:
      app: oauth-openshift
    name: oauth-openshift-mjlrf7xcvz-kx62m
    namespace: openshift-authentication
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: oauth-openshift-mjlrf7xcvz
      uid: db769466-6a3a-45b9-a843-b39ae63ecec3
    uid: 800e6de8-1322-403b-a30c-95aa2ce838e2
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:5a72c52839d57ed97c7f1d264dd45efbb621caab077ef3ddb74a9cbe2f418747
      name: oauth-openshift
    nodeName: master-0
  status:
    conditions:
    - lastTransitionTime: "2025-10-19T12:05:32Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2025-10-19T12:05:14Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:5a72c52839d57ed97c7f1d264dd45efbb621caab077ef3ddb74a9cbe2f418747
      name: oauth-openshift
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: "2025-10-19T12:05:26Z"
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-10-19T12:05:14Z"
    labels:
      app: oauth-openshift
    name: oauth-openshift-mjlrf7xcvz-p4r6k
    namespace: openshift-authentication
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: oauth-openshift-mjlrf7xcvz
      uid: db769466-6a3a-45b9-a843-b39ae63ecec3
    uid: 5166321b-2cfc-4d4c-a73e-0069319aea3d
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:5a72c52839d57ed97c7f1d264dd45efbb621caab077ef3ddb74a9cbe2f418747
      name: oauth-openshift
    nodeName: master-1
  status:
    conditions:
    - lastTransitionTime: "2025-10-19T12:05:32Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2025-10-19T12:05:14Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:5a72c52839d57ed97c7f1d264dd45efbb621caab077ef3ddb74a9cbe2f418747
      name: oauth-openshift
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: "2025-10-19T12:05:26Z"
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-10-28T12:01:02Z"
    labels:
      app: oauth-openshift
    name: oauth-openshift-mjlrf7xcx7-s6bjg
    namespace: openshift-authentication
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: oauth-openshift-mjlrf7xcx7
      uid: a88c4ffd-ca5d-4cfd-a1c7-faa05b79c55b
    uid: 86ed2fe5-de38-4a43-a062-edab907b636b
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:5a72c52839d57ed97c7f1d264dd45efbb621caab077ef3ddb74a9cbe2f418747
      name: oauth-openshift
  status:
    conditions:
    - lastTransitionTime: "2025-10-28T12:01:02Z"
      message: '0/5 nodes are available: 2 node(s) didn''t match Pod''s node affinity/selector,
        3 node(s) didn''t match pod anti-affinity rules.'
      reason: Unschedulable
      status: "False"
      type: PodScheduled
    phase: Pending
kind: PodList
metadata:
  resourceVersion: "918273"
