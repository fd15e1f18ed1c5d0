---
apiVersion: v1
items:
- apiVersion: v1
  count: 19
  firstTimestamp: "2025-09-09T11:43:08Z"
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSMachine
    name: summit-workers-l9kpv-qv6sk
    namespace: clusters-summit
    uid: 52fccf97-124f-4d18-a387-bb858205be44
  kind: Event
  lastTimestamp: "2025-09-09T12:27:08Z"
  message: 'Failed to create instance: failed to run instance: VcpuLimitExceeded:
    You have requested more vCPU capacity than your current vCPU limit of 32 allows
    for the instance bucket that the specified instance type belongs to.'
  metadata:
    creationTimestamp: "2025-09-09T11:43:08Z"
    name: summit-workers-l9kpv-qv6sk.187b50ca08b9b6a6
    namespace: clusters-summit
    uid: 23b901ef-da72-4176-aa3c-eaa6fa2649c4
  reason: FailedCreate
  source:
    component: aws-controller
  type: Warning
- apiVersion: v1
  count: 19
  firstTimestamp: "2025-09-09T11:43:08Z"
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSMachine
    name: summit-workers-l9kpv-v82kf
    namespace: clusters-summit
    uid: b3f98db8-27df-4c06-a78f-da4d8e938e64
  kind: Event
  lastTimestamp: "2025-09-09T12:27:08Z"
  message: 'Failed to create instance: failed to run instance: VcpuLimitExceeded:
    You have requested more vCPU capacity than your current vCPU limit of 32 allows
    for the instance bucket that the specified instance type belongs to.'
  metadata:
    creationTimestamp: "2025-09-09T11:43:08Z"
    name: summit-workers-l9kpv-v82kf.1859ecb9bc48d1ef
    namespace: clusters-summit
    uid: d6763682-f2ec-4443-aef6-c0b1c2a14fab
  reason: FailedCreate
  source:
    component: aws-controller
  type: Warning
kind: EventList
metadata:
  resourceVersion: "918273"
