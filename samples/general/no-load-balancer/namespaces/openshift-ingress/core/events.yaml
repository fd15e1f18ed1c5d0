---
apiVersion: v1
items:
- apiVersion: v1
  count: 17
  firstTimestamp: "2025-05-29T13:15:58Z"
  involvedObject:
    apiVersion: v1
    kind: Service
    name: router-default
    namespace: openshift-ingress
    uid: 2ec612c0-15cb-4f41-a039-b74d7d882d13
  kind: Event
  lastTimestamp: "2025-05-29T14:10:58Z"
  message: 'Error syncing load balancer: failed to ensure load balancer: could not
    find any suitable subnets for creating the ELB'
  metadata:
    creationTimestamp: "2025-05-29T13:15:58Z"
    name: router-default.18030b8a4a1b2259
    namespace: openshift-ingress
    uid: 23a03f34-4895-4d5b-a358-f4414b623b27
  reason: SyncLoadBalancerFailed
  source:
    component: service-controller
  type: Warning
- apiVersion: v1
  count: 17
  firstTimestamp: "2025-05-29T13:15:58Z"
  involvedObject:
    apiVersion: v1
    kind: Service
    name: router-default
    namespace: openshift-ingress
    uid: 2ec612c0-15cb-4f41-a039-b74d7d882d13
  kind: Event
  lastTimestamp: "2025-05-29T14:10:58Z"
  message: Ensuring load balancer
  metadata:
    creationTimestamp: "2025-05-29T13:15:58Z"
    name: router-default.18825fe840d2308f
    namespace: openshift-ingress
    uid: ed01f818-d09e-45ee-aae3-92f34d720912
  reason: EnsuringLoadBalancer
  source:
    component: service-controller
  type: Normal
kind: EventList
metadata:
  resourceVersion: "918273"
