format: 1
id: ovn-node-fails-on-headless-service
title: ovnkube-node exits on a headless Service with a local traffic policy, on port {{ error.port }}
severity: critical
explanation: >-
  At start it writes an iptables rule for each Service with internalTrafficPolicy Local. Builds from before October 2023 do
  so even for one with no cluster IP, and iptables refuses the rule.
remedy: |
  Find the Service: `oc get services -A -o custom-columns=NAMESPACE:.metadata.namespace,NAME:.metadata.name,IP:.spec.clusterIP,POLICY:.spec.internalTrafficPolicy | grep 'None.*Local'`
  Set its internalTrafficPolicy to Cluster, which makes no difference to a headless Service.
match:
  error:
    contains: [OVN-KUBE-ITP, '-d <nil>']
    regex: '--dport (?<port>\d+)'
explains:
  - { kind: ClusterOperator, name: network }
source:
  - ovn-kubernetes/ovn-kubernetes go-controller/pkg/node/gateway_iptables.go
  - ovn-kubernetes/ovn-kubernetes go-controller/pkg/node/gateway_shared_intf.go
examples:
  - name: the address is missing
    expect: match
    paste: |
      running [/usr/sbin/iptables -t mangle -C OVN-KUBE-ITP -p TCP -d <nil> --dport 5432 -j MARK --set-xmark 0x1745ec --wait]: exit status 2
  - name: the lock is held
    expect: no-match
    paste: |
      running [/usr/sbin/iptables -t mangle -C OVN-KUBE-ITP -p TCP -d 172.30.0.20 --dport 5432 -j MARK --wait]: exit status 4
