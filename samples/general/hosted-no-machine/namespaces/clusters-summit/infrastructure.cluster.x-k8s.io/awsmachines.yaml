---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
items:
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSMachine
  metadata:
    annotations:
      hypershift.openshift.io/nodePool: clusters/summit-workers
    creationTimestamp: "2025-09-06T12:35:08Z"
    name: summit-workers-l9kpv-mf85m
    namespace: clusters-summit
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: Machine
      name: summit-workers-l9kpv-mf85m
      uid: 9551affa-c52d-4b09-a82f-df38d83cea53
    uid: 8c65c95a-aa23-43ed-a6c6-004baf3fe378
  spec:
    instanceType: m6i.4xlarge
  status:
    conditions:
    - lastTransitionTime: "2025-09-06T12:37:08Z"
      status: "True"
      type: Ready
    instanceState: running
    ready: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSMachine
  metadata:
    annotations:
      hypershift.openshift.io/nodePool: clusters/summit-workers
    creationTimestamp: "2025-09-09T11:43:08Z"
    name: summit-workers-l9kpv-qv6sk
    namespace: clusters-summit
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: Machine
      name: summit-workers-l9kpv-qv6sk
      uid: a19937ea-a8f6-4536-a5d0-4f5405e6bde2
    uid: 52fccf97-124f-4d18-a387-bb858205be44
  spec:
    instanceType: m6i.4xlarge
  status:
    conditions:
    - lastTransitionTime: "2025-09-09T11:43:08Z"
      message: 0 of 2 completed
      reason: InstanceProvisionFailed
      severity: Error
      status: "False"
      type: Ready
    - lastTransitionTime: "2025-09-09T11:43:08Z"
      message: 'failed to create AWSMachine instance: failed to run instance: VcpuLimitExceeded:
        You have requested more vCPU capacity than your current vCPU limit of 32 allows
        for the instance bucket that the specified instance type belongs to.'
      reason: InstanceProvisionFailed
      severity: Error
      status: "False"
      type: InstanceReady
    ready: false
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSMachine
  metadata:
    annotations:
      hypershift.openshift.io/nodePool: clusters/summit-workers
    creationTimestamp: "2025-09-09T11:43:08Z"
    name: summit-workers-l9kpv-v82kf
    namespace: clusters-summit
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: Machine
      name: summit-workers-l9kpv-v82kf
      uid: 9370066e-0ce2-48b5-ac62-aac40c1fe1c9
    uid: b3f98db8-27df-4c06-a78f-da4d8e938e64
  spec:
    instanceType: m6i.4xlarge
  status:
    conditions:
    - lastTransitionTime: "2025-09-09T11:43:08Z"
      message: 0 of 2 completed
      reason: InstanceProvisionFailed
      severity: Error
      status: "False"
      type: Ready
    - lastTransitionTime: "2025-09-09T11:43:08Z"
      message: 'failed to create AWSMachine instance: failed to run instance: VcpuLimitExceeded:
        You have requested more vCPU capacity than your current vCPU limit of 32 allows
        for the instance bucket that the specified instance type belongs to.'
      reason: InstanceProvisionFailed
      severity: Error
      status: "False"
      type: InstanceReady
    ready: false
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSMachine
  metadata:
    annotations:
      hypershift.openshift.io/nodePool: clusters/summit-workers
    creationTimestamp: "2025-09-06T12:35:08Z"
    name: summit-workers-l9kpv-xn5lc
    namespace: clusters-summit
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: Machine
      name: summit-workers-l9kpv-xn5lc
      uid: 47b800bf-a574-4276-a30e-ee8ee07ff2d9
    uid: f2e5bda9-a007-4568-a973-a85b4e58edc4
  spec:
    instanceType: m6i.4xlarge
  status:
    conditions:
    - lastTransitionTime: "2025-09-06T12:37:08Z"
      status: "True"
      type: Ready
    instanceState: running
    ready: true
kind: AWSMachineList
metadata:
  resourceVersion: "918273"
