---
apiVersion: v1
items:
- apiVersion: v1
  count: 193
  firstTimestamp: "2025-04-15T06:38:49Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: console-5l49s4fh4v-nsn5x
    namespace: openshift-console
    uid: e2faf263-bb88-4a43-a6c8-e57d893b58b6
  kind: Event
  lastTimestamp: "2025-04-15T07:22:01Z"
  message: Back-off restarting failed container console in pod console-5l49s4fh4v-nsn5x_openshift-console(e2faf263-bb88-4a43-a6c8-e57d893b58b6)
  metadata:
    creationTimestamp: "2025-04-15T06:38:49Z"
    name: console-5l49s4fh4v-nsn5x.1876d0ac15d523ad
    namespace: openshift-console
    uid: 5a164d04-fd01-4e82-afca-122d271102e7
  reason: BackOff
  source:
    component: kubelet
  type: Warning
- apiVersion: v1
  count: 193
  firstTimestamp: "2025-04-15T06:38:49Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: console-5l49s4fh4v-xl7qj
    namespace: openshift-console
    uid: 3c0977f8-8659-43ca-a90a-399d4ef938fc
  kind: Event
  lastTimestamp: "2025-04-15T07:22:01Z"
  message: Back-off restarting failed container console in pod console-5l49s4fh4v-xl7qj_openshift-console(3c0977f8-8659-43ca-a90a-399d4ef938fc)
  metadata:
    creationTimestamp: "2025-04-15T06:38:49Z"
    name: console-5l49s4fh4v-xl7qj.189ac9fd0eacfc4d
    namespace: openshift-console
    uid: 57103c37-db0b-4883-a6ee-9b10b2c60150
  reason: BackOff
  source:
    component: kubelet
  type: Warning
kind: EventList
metadata:
  resourceVersion: "918273"
