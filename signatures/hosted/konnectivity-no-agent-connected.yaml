format: 1
id: konnectivity-no-agent-connected
title: No konnectivity agent is connected to the control plane
severity: error
confidence: possible
explanation: The API server reaches nodes, pods and webhooks through a tunnel that agents on the workers open. With no agent, logs, exec and webhooks fail. Either there are no workers, or the agents cannot reach the server.
remedy: |
  Check that workers and agents are running: `oc -n kube-system get pods -o wide | grep konnectivity`
  Read an agent's log on its node with `crictl logs`, since `oc logs` needs the tunnel.
  Make sure that workers can resolve and reach the agent's `--proxy-server-host` and port, and that no proxy intercepts the TLS.
match:
  error:
    contains: No agent available
    where: error.minutes >= 10.0 || error.text.contains('error dialing backend') || error.text.contains('Error from server') || (error.pasted && error.count >= 3)
recovered:
  oneOf: [Connect request from agent, Agent connected]
explainedBy:
  - konnectivity-agent-cannot-connect
  - { kind: NodePool }
  - { kind: DaemonSet, name: konnectivity-agent }
source: kubernetes-sigs/apiserver-network-proxy pkg/server/backend_manager.go
examples:
  - name: no agent for half an hour
    expect: match
    logs:
      clusters-demo/kube-apiserver-5d9f-x2x7k/konnectivity-server: |
        2025-03-04T10:00:00.000000000Z E0304 10:00:00.000000       1 tunnel.go:88] "failed to get a backend" err="No agent available"
        2025-03-04T10:15:00.000000000Z E0304 10:15:00.000000       1 tunnel.go:88] "failed to get a backend" err="No agent available"
        2025-03-04T10:30:00.000000000Z E0304 10:30:00.000000       1 tunnel.go:88] "failed to get a backend" err="No agent available"
  - name: oc logs fails
    expect: match
    paste: 'Error from server: Get "https://192.0.2.11:10250/containerLogs/shop/web-0/web": No agent available'
  - name: the first worker has not joined yet
    expect: no-match
    logs:
      clusters-demo/kube-apiserver-5d9f-x2x7k/konnectivity-server: |
        2025-03-04T10:00:00.000000000Z E0304 10:00:00.000000       1 tunnel.go:88] "failed to get a backend" err="No agent available"
        2025-03-04T10:02:00.000000000Z E0304 10:02:00.000000       1 tunnel.go:88] "failed to get a backend" err="No agent available"
