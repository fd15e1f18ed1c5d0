format: 1
id: hosted-etcd-member-has-no-address
title: The hosted etcd member {{ error.member }} has no DNS record
severity: error
confidence: possible
explanation: >-
  A member's name resolves only while its pod has an address. Its ensure-dns init container waits for that record, and
  automatic recovery leaves a pod alone that is still in init. A pod that is not scheduled has no record either.
remedy: |
  See where the pod is stuck, in the control plane namespace: `oc describe pod {{ error.member }} -n NAMESPACE` and `oc logs {{ error.member }} -c ensure-dns -n NAMESPACE`
  If it has an address but waits in the ensure-dns init container, delete that pod alone so that it is made anew. Keep its volume.
match:
  error:
    contains: ['.etcd-discovery.', no such host]
    regex: lookup (?<member>etcd-\d+)\.etcd-discovery\.(?<home>[\w-]+)\.svc
    where: error.minutes >= 10 || error.pasted
  pod:
    object: { kind: Pod, name: '{{ error.member }}' }
    where: pod.metadata.?namespace.orValue('') in ['', error.home] && pod.status.phase == 'Pending' && pod.condition('PodScheduled').status != 'False'
explains:
  - { kind: [Pod, StatefulSet], name: etcd* }
explainedBy:
  - volume-attached-to-another-node
  - csi-attacher-not-answering
  - image-registry-unreachable
  - image-missing-from-mirror
source:
  - openshift/hypershift dnsresolver/cmd.go
  - openshift/hypershift control-plane-operator/controllers/hostedcontrolplane/v2/assets/etcd/statefulset.yaml
examples:
  - name: the pod is in init
    expect: match
    paste: |
      NAME     READY   STATUS     RESTARTS   AGE
      etcd-2   0/3     Init:0/2   0          50m

      Address etcd-2.etcd-discovery.clusters-demo.svc not resolved yet: lookup etcd-2.etcd-discovery.clusters-demo.svc on 172.30.0.10:53: no such host
  - name: the pod runs now
    expect: no-match
    paste: |
      NAME     READY   STATUS    RESTARTS   AGE
      etcd-2   3/3     Running   0          50m

      Address etcd-2.etcd-discovery.clusters-demo.svc not resolved yet: lookup etcd-2.etcd-discovery.clusters-demo.svc on 172.30.0.10:53: no such host
