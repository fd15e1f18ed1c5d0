---
apiVersion: v1
items:
- apiVersion: v1
  count: 16
  firstTimestamp: "2025-08-05T15:26:15Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: exporter-lbqpr54dgc-6hx87
    namespace: reports
    uid: 62dffc9e-5fdc-4b50-affb-bcb4bfb81dcb
  kind: Event
  lastTimestamp: "2025-08-05T16:24:09Z"
  message: 'Failed to pull image "registry.example.com/reports/exporter:5.20": reading
    manifest 5.20 in registry.example.com/reports/exporter: manifest unknown'
  metadata:
    creationTimestamp: "2025-08-05T15:26:15Z"
    name: exporter-lbqpr54dgc-6hx87.18a50c64beef5b20
    namespace: reports
    uid: f809dee5-2dc8-4833-a904-e9d8cd7fb170
  reason: Failed
  source:
    component: kubelet
  type: Warning
- apiVersion: v1
  count: 262
  firstTimestamp: "2025-08-05T15:26:21Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: exporter-lbqpr54dgc-6hx87
    namespace: reports
    uid: 62dffc9e-5fdc-4b50-affb-bcb4bfb81dcb
  kind: Event
  lastTimestamp: "2025-08-05T16:26:45Z"
  message: Back-off pulling image "registry.example.com/reports/exporter:5.20"
  metadata:
    creationTimestamp: "2025-08-05T15:26:21Z"
    name: exporter-lbqpr54dgc-6hx87.18af61c571028a92
    namespace: reports
    uid: f6e54ee3-1eec-4cb1-afb7-989d3ca50f4a
  reason: BackOff
  source:
    component: kubelet
  type: Normal
kind: EventList
metadata:
  resourceVersion: "918273"
