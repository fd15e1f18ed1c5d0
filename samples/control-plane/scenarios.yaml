# Every namespace starts with two healthy Deployments: catalog, behind a Service, and frontend, which calls it.
# A scenario then applies `objects`, adds `deployments`, runs the kubectl commands in `run` and ends the server in `stop`.
# `frontendError` is what frontend logs from then on. `form` is the one that is kept as a sample.
# A scenario that changes nodes or servers has a control plane to itself (`alone`).

selector-beside-cordon:
  form: transcript
  alone: true
  namespaces: [media]
  run: [cordon master-0]
  deployments:
    encoder: { pod: { nodeSelector: { disktype: nvme } } }

node-affinity:
  form: cluster-info
  namespaces: [maps]
  deployments:
    tiles:
      pod:
        affinity:
          nodeAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
              nodeSelectorTerms:
                - matchExpressions: [{ key: topology.kubernetes.io/zone, operator: In, values: [zone-d] }]

anti-affinity:
  form: inspect
  namespaces: [chat]
  deployments:
    broker:
      replicas: 3
      pod:
        affinity:
          podAntiAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
              - { topologyKey: kubernetes.io/hostname, labelSelector: { matchLabels: { app: broker } } }

taint:
  form: cluster-info
  alone: true
  namespaces: [travel]
  run: [taint nodes worker-0 worker-1 dedicated=batch:NoSchedule]
  deployments: { booking: {} }

large-request:
  form: cluster-info
  namespaces: [search]
  deployments:
    indexer: { container: { resources: { requests: { cpu: 100m, memory: 64Gi } } } }

workers-cordoned:
  form: inspect
  alone: true
  namespaces: [news]
  run: [cordon worker-0 worker-1]
  deployments: { feed: { replicas: 2 } }

claim-capacity:
  form: inspect
  namespaces: [ledger]
  objects:
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: nfs }, provisioner: kubernetes.io/no-provisioner }
    - apiVersion: v1
      kind: PersistentVolume
      metadata: { name: vol-1 }
      spec: &volume
        storageClassName: nfs
        accessModes: [ReadWriteOnce]
        capacity: { storage: 5Gi }
        nfs: { server: files.example.com, path: /exports/data }
    - &claim
      apiVersion: v1
      kind: PersistentVolumeClaim
      metadata: { name: data }
      spec: { storageClassName: nfs, accessModes: [ReadWriteOnce], resources: { requests: { storage: 50Gi } } }
  deployments: &database
    database:
      pod: { volumes: [{ name: data, persistentVolumeClaim: { claimName: data } }] }
      container: { volumeMounts: [{ name: data, mountPath: /var/lib/data }] }

claim-access-mode:
  form: transcript
  namespaces: [photos]
  objects:
    - { apiVersion: v1, kind: PersistentVolume, metadata: { name: vol-2 }, spec: { <<: *volume, storageClassName: '' } }
    - <<: *claim
      spec: { storageClassName: '', accessModes: [ReadWriteMany], resources: &small { requests: { storage: 5Gi } } }
  deployments: *database

claim-selector:
  form: inspect
  namespaces: [wiki]
  objects:
    - apiVersion: v1
      kind: PersistentVolume
      metadata: { name: vol-3, labels: { tier: silver } }
      spec: { <<: *volume, storageClassName: manual }
    - <<: *claim
      spec: { storageClassName: manual, accessModes: [ReadWriteOnce], resources: *small, selector: { matchLabels: { tier: gold } } }
  deployments: *database

claim-class:
  form: inspect
  namespaces: [mail]
  objects:
    - { <<: *claim, spec: { storageClassName: fast-ssd, accessModes: [ReadWriteOnce], resources: *small } }
  deployments: *database

claim-volume-taken:
  form: inspect
  namespaces: [forum]
  objects:
    - apiVersion: v1
      kind: PersistentVolume
      metadata: { name: vol-4 }
      spec: { <<: *volume, storageClassName: archive, claimRef: { namespace: forum, name: backup } }
    - <<: *claim
      metadata: { name: backup }
      spec: &named { storageClassName: archive, volumeName: vol-4, accessModes: [ReadWriteOnce], resources: *small }
    - { <<: *claim, spec: *named }
  deployments: *database

service-selector:
  form: inspect
  namespaces: [shop]
  run: ['patch service catalog -p {"spec":{"selector":{"app":"catalogue"}}}']
  frontendError: 'connect: connection refused'

service-target-port:
  form: cluster-info
  namespaces: [books]
  run: ['patch service catalog -p {"spec":{"ports":[{"port":80,"targetPort":8000}]}}']
  frontendError: 'connect: connection refused'

service-protocol:
  form: transcript
  namespaces: [music]
  run: ['patch service catalog --type=json -p [{"op":"replace","path":"/spec/ports/0/protocol","value":"UDP"}]']
  frontendError: i/o timeout

liveness-port:
  form: inspect
  namespaces: [tickets]
  deployments:
    checkout: { container: { livenessProbe: { httpGet: { path: /healthz, port: 9090 } } } }

scaled-to-zero:
  form: cluster-info
  namespaces: [games]
  run: [scale deployment catalog --replicas=0]
  frontendError: 'connect: connection refused'

scheduler-stopped:
  form: inspect
  alone: true
  namespaces: [weather]
  stop: kube-scheduler
  deployments: { forecast: { replicas: 2 }, radar: {} }

quota:
  form: cluster-info
  namespaces: [payroll]
  objects:
    - { apiVersion: v1, kind: ResourceQuota, metadata: { name: compute }, spec: { hard: { requests.memory: 1Gi } } }
  deployments:
    reports: { container: { resources: { requests: { cpu: 10m, memory: 2Gi } } } }

service-account:
  form: cluster-info
  namespaces: [fleet]
  deployments:
    dispatcher: { pod: { serviceAccountName: dispatcher } }

scheduling-gate:
  form: inspect
  namespaces: [research]
  objects:
    - apiVersion: v1
      kind: Pod
      metadata: { name: training }
      spec:
        schedulingGates: [{ name: example.com/admission }]
        containers: [{ name: training, image: 'registry.example.com/apps/training:1.4.2' }]

two-faults:
  form: cluster-info
  namespaces: [billing, video]
  deployments:
    invoices: { pod: { serviceAccountName: invoices } }
    renderer: { namespace: video, pod: { nodeSelector: { accelerator: gpu } } }

healthy:
  form: transcript
  namespaces: [garden]
