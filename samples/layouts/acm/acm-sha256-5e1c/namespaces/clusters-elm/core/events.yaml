---
apiVersion: v1
items:
- apiVersion: v1
  count: 145
  firstTimestamp: "2025-04-29T12:36:08Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: oauth-openshift-6jnp4z6sct-282b4
    namespace: clusters-elm
    uid: ad0d1158-58da-4a33-a134-80fd81f96336
  kind: Event
  lastTimestamp: "2025-04-29T13:08:20Z"
  message: Back-off restarting failed container oauth-openshift in pod oauth-openshift-6jnp4z6sct-282b4_clusters-elm(ad0d1158-58da-4a33-a134-80fd81f96336)
  metadata:
    creationTimestamp: "2025-04-29T12:36:08Z"
    name: oauth-openshift-6jnp4z6sct-282b4.18cbcbec9b5c5f24
    namespace: clusters-elm
    uid: 0c88f95f-5839-45a0-af40-162525d60c6e
  reason: BackOff
  source:
    component: kubelet
  type: Warning
kind: EventList
metadata:
  resourceVersion: "918273"
