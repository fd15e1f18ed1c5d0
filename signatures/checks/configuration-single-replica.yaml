format: 1
id: configuration-single-replica
role: check
check:
  topic: configuration
  name: Availability of the hosted control plane
  passed: The hosted control plane is highly available
  clusters: hosted
title: The hosted control plane runs as a single replica
severity: info
explanation: The API is down whenever a management node that runs it is drained, and etcd has no second copy.
remedy: The policy cannot be changed. For production, create the cluster with `--control-plane-availability-policy HighlyAvailable`.
match:
  hosted:
    object: { kind: HostedCluster, in: control-plane }
    where: hosted.spec.controllerAvailabilityPolicy == 'SingleReplica'
    quote: hosted.spec.controllerAvailabilityPolicy
examples:
  - name: one of each
    expect: match
    objects:
      - { apiVersion: hypershift.openshift.io/v1beta1, kind: HostedCluster, metadata: { name: demo, namespace: clusters }, spec: { controllerAvailabilityPolicy: SingleReplica } }
  - name: three of each
    expect: no-match
    objects:
      - { apiVersion: hypershift.openshift.io/v1beta1, kind: HostedCluster, metadata: { name: demo, namespace: clusters }, spec: { controllerAvailabilityPolicy: HighlyAvailable } }
