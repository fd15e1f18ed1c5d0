format: 1
id: etcd-peer-not-in-cluster-dns
title: The hosted etcd member {{ error.member }} is missing from the management cluster's DNS
severity: error
confidence: possible
explanation: >-
  Members find and verify each other by their names under the `etcd-discovery` Service. A name is missing for a few
  seconds while its pod starts. If it lasts, the pod has no address, or the Service's endpoints were not updated, and
  the member waits in its init container for its own name.
remedy: |
  Compare the members with the endpoints: `oc -n {{ error.home }} get pods,endpointslices -o wide | grep etcd`
  If {{ error.member }} is not scheduled, read its events. If it is stuck in `Init`, read `oc -n {{ error.home }} logs {{ error.member }} -c ensure-dns`
  If it has an address and the other two members are ready, delete that pod, never its claim, so that it is registered afresh.
match:
  error:
    contains:
      - .etcd-discovery.
      - no such host
    regex: lookup (?<member>etcd-\d+)\.etcd-discovery\.(?<home>[a-z0-9-]+)\.svc\S* (?:on \S+ )?no such host
    where: error.minutes >= 5 || error.type != '' || error.pasted
unless:
  - check: the member's pod has no address to publish
    match:
      pod:
        object: { kind: Pod, namespace: '{{ error.home }}', name: '{{ error.member }}' }
        where: pod.condition('PodScheduled').status == 'False' || (has(pod.status.hostIP) && !has(pod.status.podIP))
explains:
  - etcd-peer-rejected-until-in-dns
  - { kind: Pod, name: etcd-* }
source:
  - etcd-io/etcd server/etcdserver/cluster_util.go
  - openshift/hypershift dnsresolver/cmd.go
examples:
  - name: a peer has no record
    expect: match
    paste: '{"level":"warn","ts":"2025-03-04T10:00:00.120Z","msg":"failed to reach the peer URL","address":"https://etcd-2.etcd-discovery.clusters-demo.svc:2380/version","error":"dial tcp: lookup etcd-2.etcd-discovery.clusters-demo.svc on 172.30.0.10:53: no such host"}'
    binds:
      error.member: etcd-2
      error.home: clusters-demo
  - name: the peer resolves but does not listen
    expect: no-match
    paste: '{"level":"warn","ts":"2025-03-04T10:00:00.120Z","msg":"failed to reach the peer URL","address":"https://etcd-2.etcd-discovery.clusters-demo.svc:2380/version","error":"dial tcp 10.128.2.9:2380: connect: connection refused"}'
  - name: the member is not scheduled
    expect: no-match
    paste: '{"level":"warn","ts":"2025-03-04T10:00:00.120Z","msg":"failed to reach the peer URL","address":"https://etcd-2.etcd-discovery.clusters-demo.svc:2380/version","error":"dial tcp: lookup etcd-2.etcd-discovery.clusters-demo.svc on 172.30.0.10:53: no such host"}'
    objects:
      - kind: Pod
        metadata:
          name: etcd-2
          namespace: clusters-demo
        status:
          phase: Pending
          conditions:
            - type: PodScheduled
              status: 'False'
              reason: Unschedulable
