---
apiVersion: v1
items:
- apiVersion: v1
  count: 25
  firstTimestamp: "2025-05-08T10:39:08Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: invoicer-8n4m9x6ds9-275ml
    namespace: billing
    uid: d76f619b-be9f-4787-a02c-2d87b9a08661
  kind: Event
  lastTimestamp: "2025-05-08T11:14:32Z"
  message: 'MountVolume.SetUp failed for volume "rates" : configmap "tax-rates" not
    found'
  metadata:
    creationTimestamp: "2025-05-08T10:39:08Z"
    name: invoicer-8n4m9x6ds9-275ml.18584594a3c89b8f
    namespace: billing
    uid: 75f0ebb6-5001-4d47-a853-9bea311c2381
  reason: FailedMount
  source:
    component: kubelet
  type: Warning
- apiVersion: v1
  count: 25
  firstTimestamp: "2025-05-08T10:39:08Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: invoicer-8n4m9x6ds9-2k9ms
    namespace: billing
    uid: 83e08119-8bd5-4749-a667-fa1c0d5445a8
  kind: Event
  lastTimestamp: "2025-05-08T11:13:52Z"
  message: 'MountVolume.SetUp failed for volume "rates" : configmap "tax-rates" not
    found'
  metadata:
    creationTimestamp: "2025-05-08T10:39:08Z"
    name: invoicer-8n4m9x6ds9-2k9ms.1874f876c43f2acd
    namespace: billing
    uid: d09e3e73-3a98-4466-af0d-29f2e908ce4c
  reason: FailedMount
  source:
    component: kubelet
  type: Warning
- apiVersion: v1
  count: 25
  firstTimestamp: "2025-05-08T10:39:08Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: invoicer-8n4m9x6ds9-49x7t
    namespace: billing
    uid: f515264b-4363-4786-a7f6-96e790389ebe
  kind: Event
  lastTimestamp: "2025-05-08T11:14:02Z"
  message: 'MountVolume.SetUp failed for volume "rates" : configmap "tax-rates" not
    found'
  metadata:
    creationTimestamp: "2025-05-08T10:39:08Z"
    name: invoicer-8n4m9x6ds9-49x7t.181dbaeb897f12d1
    namespace: billing
    uid: a314fd35-ba9b-4e61-a887-058c037ec223
  reason: FailedMount
  source:
    component: kubelet
  type: Warning
- apiVersion: v1
  count: 25
  firstTimestamp: "2025-05-08T10:39:08Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: invoicer-8n4m9x6ds9-4lm89
    namespace: billing
    uid: 8622e54f-4c9b-4a4e-a87e-1256365ad858
  kind: Event
  lastTimestamp: "2025-05-08T11:14:32Z"
  message: 'MountVolume.SetUp failed for volume "rates" : configmap "tax-rates" not
    found'
  metadata:
    creationTimestamp: "2025-05-08T10:39:08Z"
    name: invoicer-8n4m9x6ds9-4lm89.18b6b0875b1ad05f
    namespace: billing
    uid: 5a8a80ae-39ea-40b8-a2a3-ba4aec2fd3fc
  reason: FailedMount
  source:
    component: kubelet
  type: Warning
- apiVersion: v1
  count: 25
  firstTimestamp: "2025-05-08T10:39:08Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: invoicer-8n4m9x6ds9-4nsqd
    namespace: billing
    uid: 30007920-225b-4d29-ac7d-36587187286c
  kind: Event
  lastTimestamp: "2025-05-08T11:13:52Z"
  message: 'MountVolume.SetUp failed for volume "rates" : configmap "tax-rates" not
    found'
  metadata:
    creationTimestamp: "2025-05-08T10:39:08Z"
    name: invoicer-8n4m9x6ds9-4nsqd.1869f387f5e65857
    namespace: billing
    uid: ff912077-aa98-460d-a7d8-1d2f017b4551
  reason: FailedMount
  source:
    component: kubelet
  type: Warning
- apiVersion: v1
  count: 25
  firstTimestamp: "2025-05-08T10:39:08Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: invoicer-8n4m9x6ds9-52xrl
    namespace: billing
    uid: e2ed1664-f694-4791-a457-10add217938c
  kind: Event
  lastTimestamp: "2025-05-08T11:13:42Z"
  message: 'MountVolume.SetUp failed for volume "rates" : configmap "tax-rates" not
    found'
  metadata:
    creationTimestamp: "2025-05-08T10:39:08Z"
    name: invoicer-8n4m9x6ds9-52xrl.18acdc2f7cdc3c98
    namespace: billing
    uid: fb197c4e-3c91-4042-ae2a-424d3b788ef6
  reason: FailedMount
  source:
    component: kubelet
  type: Warning
- apiVersion: v1
  count: 25
  firstTimestamp: "2025-05-08T10:39:08Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: invoicer-8n4m9x6ds9-7w7qg
    namespace: billing
    uid: cded954b-9aad-425e-a826-0b4dd4bef37a
  kind: Event
  lastTimestamp: "2025-05-08T11:14:32Z"
  message: 'MountVolume.SetUp failed for volume "rates" : configmap "tax-rates" not
    found'
  metadata:
    creationTimestamp: "2025-05-08T10:39:08Z"
    name: invoicer-8n4m9x6ds9-7w7qg.18e8d2c461dc2d0d
    namespace: billing
    uid: 3531d453-9903-46c5-a434-063f3d9847fd
  reason: FailedMount
  source:
    component: kubelet
  type: Warning
- apiVersion: v1
  count: 25
  firstTimestamp: "2025-05-08T10:39:08Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: invoicer-8n4m9x6ds9-87mfr
    namespace: billing
    uid: 8974b089-ebfd-492c-a3c6-b6435ffbc98e
  kind: Event
  lastTimestamp: "2025-05-08T11:14:22Z"
  message: 'MountVolume.SetUp failed for volume "rates" : configmap "tax-rates" not
    found'
  metadata:
    creationTimestamp: "2025-05-08T10:39:08Z"
    name: invoicer-8n4m9x6ds9-87mfr.18db5ecc3ec2ae17
    namespace: billing
    uid: c73e3186-6ee8-4845-a741-048122166966
  reason: FailedMount
  source:
    component: kubelet
  type: Warning
- apiVersion: v1
  count: 25
  firstTimestamp: "2025-05-08T10:39:08Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: invoicer-8n4m9x6ds9-9dgh8
    namespace: billing
    uid: cd8793ad-3d95-4344-a52f-3701b7602c65
  kind: Event
  lastTimestamp: "2025-05-08T11:14:32Z"
  message: 'MountVolume.SetUp failed for volume "rates" : configmap "tax-rates" not
    found'
  metadata:
    creationTimestamp: "2025-05-08T10:39:08Z"
    name: invoicer-8n4m9x6ds9-9dgh8.185b8f78b28b2010
    namespace: billing
    uid: 6e4f6068-0b06-48e6-a85a-97d86f1ccb48
  reason: FailedMount
  source:
    component: kubelet
  type: Warning
- apiVersion: v1
  count: 25
  firstTimestamp: "2025-05-08T10:39:08Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: invoicer-8n4m9x6ds9-9fxh6
    namespace: billing
    uid: 6ef03178-7ec0-4480-a4bd-500650cde5e9
  kind: Event
  lastTimestamp: "2025-05-08T11:14:12Z"
  message: 'MountVolume.SetUp failed for volume "rates" : configmap "tax-rates" not
    found'
  metadata:
    creationTimestamp: "2025-05-08T10:39:08Z"
    name: invoicer-8n4m9x6ds9-9fxh6.18298a4669ea45e9
    namespace: billing
    uid: 91a6cacf-dd33-437a-a1ed-95c9cfece3f6
  reason: FailedMount
  source:
    component: kubelet
  type: Warning
- apiVersion: v1
  count: 25
  firstTimestamp: "2025-05-08T10:39:08Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: invoicer-8n4m9x6ds9-9g877
    namespace: billing
    uid: 74265169-7276-424e-acc7-f55579b05828
  kind: Event
  lastTimestamp: "2025-05-08T11:14:22Z"
  message: 'MountVolume.SetUp failed for volume "rates" : configmap "tax-rates" not
    found'
  metadata:
    creationTimestamp: "2025-05-08T10:39:08Z"
    name: invoicer-8n4m9x6ds9-9g877.1884c2f13885975c
    namespace: billing
    uid: f26736e8-99c2-4c01-a3ee-598828c3b263
  reason: FailedMount
  source:
    component: kubelet
  type: Warning
- apiVersion: v1
  count: 25
  firstTimestamp: "2025-05-08T10:39:08Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: invoicer-8n4m9x6ds9-bmrfs
    namespace: billing
    uid: dad1bdaa-e5c6-499c-a7ff-80a28bfae03e
  kind: Event
  lastTimestamp: "2025-05-08T11:13:12Z"
  message: 'MountVolume.SetUp failed for volume "rates" : configmap "tax-rates" not
    found'
  metadata:
    creationTimestamp: "2025-05-08T10:39:08Z"
    name: invoicer-8n4m9x6ds9-bmrfs.186e230194a9b842
    namespace: billing
    uid: fe7e1586-2fba-4108-a347-8a301947a830
  reason: FailedMount
  source:
    component: kubelet
  type: Warning
- apiVersion: v1
  count: 25
  firstTimestamp: "2025-05-08T10:39:08Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: invoicer-8n4m9x6ds9-c6mr6
    namespace: billing
    uid: eb2d7da3-4d40-4c15-aafd-0b1f7260e267
  kind: Event
  lastTimestamp: "2025-05-08T11:13:52Z"
  message: 'MountVolume.SetUp failed for volume "rates" : configmap "tax-rates" not
    found'
  metadata:
    creationTimestamp: "2025-05-08T10:39:08Z"
    name: invoicer-8n4m9x6ds9-c6mr6.181c8d0a52932205
    namespace: billing
    uid: 6cb10c23-32b2-4f7d-a2b2-75e6366f738c
  reason: FailedMount
  source:
    component: kubelet
  type: Warning
- apiVersion: v1
  count: 25
  firstTimestamp: "2025-05-08T10:39:08Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: invoicer-8n4m9x6ds9-c6wsb
    namespace: billing
    uid: e58b098f-29ab-484a-a898-3d6d3e5b377c
  kind: Event
  lastTimestamp: "2025-05-08T11:13:22Z"
  message: 'MountVolume.SetUp failed for volume "rates" : configmap "tax-rates" not
    found'
  metadata:
    creationTimestamp: "2025-05-08T10:39:08Z"
    name: invoicer-8n4m9x6ds9-c6wsb.18395381841249b6
    namespace: billing
    uid: cb0798c8-deff-4381-a997-b18084a18703
  reason: FailedMount
  source:
    component: kubelet
  type: Warning
- apiVersion: v1
  count: 25
  firstTimestamp: "2025-05-08T10:39:08Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: invoicer-8n4m9x6ds9-cn6np
    namespace: billing
    uid: c20326ce-3c11-4f8a-aa0a-3cfa5638db65
  kind: Event
  lastTimestamp: "2025-05-08T11:13:12Z"
  message: 'MountVolume.SetUp failed for volume "rates" : configmap "tax-rates" not
    found'
  metadata:
    creationTimestamp: "2025-05-08T10:39:08Z"
    name: invoicer-8n4m9x6ds9-cn6np.18718462bbfb59a5
    namespace: billing
    uid: 180024dc-08c8-4064-aa29-ede1611889ed
  reason: FailedMount
  source:
    component: kubelet
  type: Warning
- apiVersion: v1
  count: 25
  firstTimestamp: "2025-05-08T10:39:08Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: invoicer-8n4m9x6ds9-crtmf
    namespace: billing
    uid: ce8f004a-26d1-4586-a04d-f6e17ed75881
  kind: Event
  lastTimestamp: "2025-05-08T11:13:42Z"
  message: 'MountVolume.SetUp failed for volume "rates" : configmap "tax-rates" not
    found'
  metadata:
    creationTimestamp: "2025-05-08T10:39:08Z"
    name: invoicer-8n4m9x6ds9-crtmf.18e1e61c3c98ac94
    namespace: billing
    uid: 3dbc14aa-19f5-4aee-abc7-c38c5a7d15cd
  reason: FailedMount
  source:
    component: kubelet
  type: Warning
- apiVersion: v1
  count: 25
  firstTimestamp: "2025-05-08T10:39:08Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: invoicer-8n4m9x6ds9-cscz7
    namespace: billing
    uid: ec82d7b9-837f-4da6-a581-d6910249cb8e
  kind: Event
  lastTimestamp: "2025-05-08T11:14:12Z"
  message: 'MountVolume.SetUp failed for volume "rates" : configmap "tax-rates" not
    found'
  metadata:
    creationTimestamp: "2025-05-08T10:39:08Z"
    name: invoicer-8n4m9x6ds9-cscz7.189ff4e0f3b02440
    namespace: billing
    uid: c09a7c66-ef5b-45be-a0ae-a4014ff1d778
  reason: FailedMount
  source:
    component: kubelet
  type: Warning
- apiVersion: v1
  count: 25
  firstTimestamp: "2025-05-08T10:39:08Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: invoicer-8n4m9x6ds9-ctrjf
    namespace: billing
    uid: 66181861-94ba-484a-a655-5fd87ad7e5a7
  kind: Event
  lastTimestamp: "2025-05-08T11:14:12Z"
  message: 'MountVolume.SetUp failed for volume "rates" : configmap "tax-rates" not
    found'
  metadata:
    creationTimestamp: "2025-05-08T10:39:08Z"
    name: invoicer-8n4m9x6ds9-ctrjf.18669cb5161b1b82
    namespace: billing
    uid: cbc033c8-1e40-4dc5-a6ae-9e5dc8d330f0
  reason: FailedMount
  source:
    component: kubelet
  type: Warning
- apiVersion: v1
  count: 25
  firstTimestamp: "2025-05-08T10:39:08Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: invoicer-8n4m9x6ds9-dd9dj
    namespace: billing
    uid: 3701e0d4-2c7d-4a9d-ab36-6485fd9b23e1
  kind: Event
  lastTimestamp: "2025-05-08T11:14:02Z"
  message: 'MountVolume.SetUp failed for volume "rates" : configmap "tax-rates" not
    found'
  metadata:
    creationTimestamp: "2025-05-08T10:39:08Z"
    name: invoicer-8n4m9x6ds9-dd9dj.18eb49bd74888ceb
    namespace: billing
    uid: 0f3e3995-11bc-4c7d-a368-bcd277c74494
  reason: FailedMount
  source:
    component: kubelet
  type: Warning
- apiVersion: v1
  count: 25
  firstTimestamp: "2025-05-08T10:39:08Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: invoicer-8n4m9x6ds9-df5dw
    namespace: billing
    uid: b3ce2b11-a8c0-4d06-a42f-c57d90f4a01c
  kind: Event
  lastTimestamp: "2025-05-08T11:13:42Z"
  message: 'MountVolume.SetUp failed for volume "rates" : configmap "tax-rates" not
    found'
  metadata:
    creationTimestamp: "2025-05-08T10:39:08Z"
    name: invoicer-8n4m9x6ds9-df5dw.184296d8f7e0ad60
    namespace: billing
    uid: 044f39e5-88a4-46d0-a26e-de31da6c8fcd
  reason: FailedMount
  source:
    component: kubelet
  type: Warning
- apiVersion: v1
  count: 25
  firstTimestamp: "2025-05-08T10:39:08Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: invoicer-8n4m9x6ds9-drp9c
    namespace: billing
    uid: 57623e70-ad34-417e-a216-f5181e9249e9
  kind: Event
  lastTimestamp: "2025-05-08T11:14:12Z"
  message: 'MountVolume.SetUp failed for volume "rates" : configmap "tax-rates" not
    found'
  metadata:
    creationTimestamp: "2025-05-08T10:39:08Z"
    name: invoicer-8n4m9x6ds9-drp9c.18bc7a5a38e21080
    namespace: billing
    uid: c6f8045b-1ca2-418d-a645-f34acc89595c
  reason: FailedMount
  source:
    component: kubelet
  type: Warning
- apiVersion: v1
  count: 25
  firstTimestamp: "2025-05-08T10:39:08Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: invoicer-8n4m9x6ds9-fd9fq
    namespace: billing
    uid: 02e90712-dce0-44b3-a75d-40360f7abd19
  kind: Event
  lastTimestamp: "2025-05-08T11:14:22Z"
  message: 'MountVolume.SetUp failed for volume "rates" : configmap "tax-rates" not
    found'
  metadata:
    creationTimestamp: "2025-05-08T10:39:08Z"
    name: invoicer-8n4m9x6ds9-fd9fq.189da6d7f0c3725a
    namespace: billing
    uid: 59a5bea0-e69f-47dc-a362-454a173dbbe3
  reason: FailedMount
  source:
    component: kubelet
  type: Warning
- apiVersion: v1
  count: 25
  firstTimestamp: "2025-05-08T10:39:08Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: invoicer-8n4m9x6ds9-frdch
    namespace: billing
    uid: a7a076f8-fa6b-4179-a01d-46a80a45e578
  kind: Event
  lastTimestamp: "2025-05-08T11:13:42Z"
  message: 'MountVolume.SetUp failed for volume "rates" : configmap "tax-rates" not
    found'
  metadata:
    creationTimestamp: "2025-05-08T10:39:08Z"
    name: invoicer-8n4m9x6ds9-frdch.184435c89fae7a0a
    namespace: billing
    uid: 91ce434c-446a-43df-a22b-f7a2143c90bc
  reason: FailedMount
  source:
    component: kubelet
  type: Warning
- apiVersion: v1
  count: 25
  firstTimestamp: "2025-05-08T10:39:08Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: invoicer-8n4m9x6ds9-gjsl8
    namespace: billing
    uid: 77d617d0-df3b-423a-a6a5-4b22added12e
  kind: Event
  lastTimestamp: "2025-05-08T11:13:52Z"
  message: 'MountVolume.SetUp failed for volume "rates" : configmap "tax-rates" not
    found'
  metadata:
    creationTimestamp: "2025-05-08T10:39:08Z"
    name: invoicer-8n4m9x6ds9-gjsl8.1854f6f2a8df1a41
    namespace: billing
    uid: c284ad62-2bac-4d42-a3ec-f5036ce4ac97
  reason: FailedMount
  source:
    component: kubelet
  type: Warning
- apiVersion: v1
  count: 25
  firstTimestamp: "2025-05-08T10:39:08Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: invoicer-8n4m9x6ds9-jg5dg
    namespace: billing
    uid: d9c9bc93-4e81-4963-a8f8-531f2a85b34d
  kind: Event
  lastTimestamp: "2025-05-08T11:14:22Z"
  message: 'MountVolume.SetUp failed for volume "rates" : configmap "tax-rates" not
    found'
  metadata:
    creationTimestamp: "2025-05-08T10:39:08Z"
    name: invoicer-8n4m9x6ds9-jg5dg.18ff9c7f175b599e
    namespace: billing
    uid: a71cafb7-29c1-4db9-a545-cb57a422a4ed
  reason: FailedMount
  source:
    component: kubelet
  type: Warning
- apiVersion: v1
  count: 25
  firstTimestamp: "2025-05-08T10:39:08Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: invoicer-8n4m9x6ds9-k45nb
    namespace: billing
    uid: 2a96ac0d-37bb-4af1-ab8f-499c754956a8
  kind: Event
  lastTimestamp: "2025-05-08T11:13:22Z"
  message: 'MountVolume.SetUp failed for volume "rates" : configmap "tax-rates" not
    found'
  metadata:
    creationTimestamp: "2025-05-08T10:39:08Z"
    name: invoicer-8n4m9x6ds9-k45nb.18219c82fab54396
    namespace: billing
    uid: 0d930210-f9ee-4b2d-a55b-29df6bd51073
  reason: FailedMount
  source:
    component: kubelet
  type: Warning
- apiVersion: v1
  count: 25
  firstTimestamp: "2025-05-08T10:39:08Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: invoicer-8n4m9x6ds9-kdxbb
    namespace: billing
    uid: 392e0971-af2f-443d-acb2-9cd665ca9a37
  kind: Event
  lastTimestamp: "2025-05-08T11:13:22Z"
  message: 'MountVolume.SetUp failed for volume "rates" : configmap "tax-rates" not
    found'
  metadata:
    creationTimestamp: "2025-05-08T10:39:08Z"
    name: invoicer-8n4m9x6ds9-kdxbb.18a1984ed9e9b330
    namespace: billing
    uid: d307a9e4-e39b-4482-ab60-bd210ee83e95
  reason: FailedMount
  source:
    component: kubelet
  type: Warning
- apiVersion: v1
  count: 25
  firstTimestamp: "2025-05-08T10:39:08Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: invoicer-8n4m9x6ds9-kf8zr
    namespace: billing
    uid: 3b37e24a-f9cd-4033-a812-da27429ea933
  kind: Event
  lastTimestamp: "2025-05-08T11:13:52Z"
  message: 'MountVolume.SetUp failed for volume "rates" : configmap "tax-rates" not
    found'
  metadata:
    creationTimestamp: "2025-05-08T10:39:08Z"
    name: invoicer-8n4m9x6ds9-kf8zr.181c02916ec13d5d
    namespace: billing
    uid: 421220db-103d-4471-ae94-6fbd80d417f0
  reason: FailedMount
  source:
    component: kubelet
  type: Warning
- apiVersion: v1
  count: 25
  firstTimestamp: "2025-05-08T10:39:08Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: invoicer-8n4m9x6ds9-lmpw6
    namespace: billing
    uid: 4c17c361-fac5-49da-a0ab-45bf541ca3d2
  kind: Event
  lastTimestamp: "2025-05-08T11:14:02Z"
  message: 'MountVolume.SetUp failed for volume "rates" : configmap "tax-rates" not
    found'
  metadata:
    creationTimestamp: "2025-05-08T10:39:08Z"
    name: invoicer-8n4m9x6ds9-lmpw6.18d53827e6ca906f
    namespace: billing
    uid: 6413e15a-e808-49c4-a412-c7bd1b93e113
  reason: FailedMount
  source:
    component: kubelet
  type: Warning
- apiVersion: v1
  count: 25
  firstTimestamp: "2025-05-08T10:39:08Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: invoicer-8n4m9x6ds9-lvslq
    namespace: billing
    uid: f2300107-b237-4213-ab1f-0afc68baa7f8
  kind: Event
  lastTimestamp: "2025-05-08T11:14:22Z"
  message: 'MountVolume.SetUp failed for volume "rates" : configmap "tax-rates" not
    found'
  metadata:
    creationTimestamp: "2025-05-08T10:39:08Z"
    name: invoicer-8n4m9x6ds9-lvslq.18f961875f9e663e
    namespace: billing
    uid: 3a7c9cc2-b57b-480c-a21b-f56f933dc93b
  reason: FailedMount
  source:
    component: kubelet
  type: Warning
- apiVersion: v1
  count: 25
  firstTimestamp: "2025-05-08T10:39:08Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: invoicer-8n4m9x6ds9-m29sk
    namespace: billing
    uid: 45e0becd-f55b-465f-a1f8-cf0a6da08408
  kind: Event
  lastTimestamp: "2025-05-08T11:13:32Z"
  message: 'MountVolume.SetUp failed for volume "rates" : configmap "tax-rates" not
    found'
  metadata:
    creationTimestamp: "2025-05-08T10:39:08Z"
    name: invoicer-8n4m9x6ds9-m29sk.184d3aa72783f75c
    namespace: billing
    uid: 25362868-6762-4d29-a1b7-0eee681f36d1
  reason: FailedMount
  source:
    component: kubelet
  type: Warning
- apiVersion: v1
  count: 25
  firstTimestamp: "2025-05-08T10:39:08Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: invoicer-8n4m9x6ds9-m6zbb
    namespace: billing
    uid: be8f8cab-d80f-4eaf-a10f-db310f144ac1
  kind: Event
  lastTimestamp: "2025-05-08T11:14:32Z"
  message: 'MountVolume.SetUp failed for volume "rates" : configmap "tax-rates" not
    found'
  metadata:
    creationTimestamp: "2025-05-08T10:39:08Z"
    name: invoicer-8n4m9x6ds9-m6zbb.18cda625b0816590
    namespace: billing
    uid: c6e61520-88ff-4e12-a769-ca6bc5bdd56e
  reason: FailedMount
  source:
    component: kubelet
  type: Warning
- apiVersion: v1
  count: 25
  firstTimestamp: "2025-05-08T10:39:08Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: invoicer-8n4m9x6ds9-mjqts
    namespace: billing
    uid: d8da5000-68b1-4324-a317-63a2e480aa0d
  kind: Event
  lastTimestamp: "2025-05-08T11:13:32Z"
  message: 'MountVolume.SetUp failed for volume "rates" : configmap "tax-rates" not
    found'
  metadata:
    creationTimestamp: "2025-05-08T10:39:08Z"
    name: invoicer-8n4m9x6ds9-mjqts.18e8fe893b911aba
    namespace: billing
    uid: da18d2c0-af9c-44a1-a259-591f0f85d328
  reason: FailedMount
  source:
    component: kubelet
  type: Warning
- apiVersion: v1
  count: 25
  firstTimestamp: "2025-05-08T10:39:08Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: invoicer-8n4m9x6ds9-mtmx8
    namespace: billing
    uid: 2d8aae22-aced-438d-a015-1923745ae161
  kind: Event
  lastTimestamp: "2025-05-08T11:14:22Z"
  message: 'MountVolume.SetUp failed for volume "rates" : configmap "tax-rates" not
    found'
  metadata:
    creationTimestamp: "2025-05-08T10:39:08Z"
    name: invoicer-8n4m9x6ds9-mtmx8.1877d38a9828f2af
    namespace: billing
    uid: 3a2e04cf-2c68-49ba-a220-7ece99ee7fe9
  reason: FailedMount
  source:
    component: kubelet
  type: Warning
- apiVersion: v1
  count: 25
  firstTimestamp: "2025-05-08T10:39:08Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: invoicer-8n4m9x6ds9-mzbht
    namespace: billing
    uid: 8d059dea-fa91-485a-a797-708af5ed79f7
  kind: Event
  lastTimestamp: "2025-05-08T11:13:12Z"
  message: 'MountVolume.SetUp failed for volume "rates" : configmap "tax-rates" not
    found'
  metadata:
    creationTimestamp: "2025-05-08T10:39:08Z"
    name: invoicer-8n4m9x6ds9-mzbht.181eff10363b7825
    namespace: billing
    uid: d40cd0d8-e640-4694-ac38-d532d024da11
  reason: FailedMount
  source:
    component: kubelet
  type: Warning
- apiVersion: v1
  count: 25
  firstTimestamp: "2025-05-08T10:39:08Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: invoicer-8n4m9x6ds9-n28jh
    namespace: billing
    uid: 202bae52-f376-453b-a20c-ff75708e8f84
  kind: Event
  lastTimestamp: "2025-05-08T11:13:32Z"
  message: 'MountVolume.SetUp failed for volume "rates" : configmap "tax-rates" not
    found'
  metadata:
    creationTimestamp: "2025-05-08T10:39:08Z"
    name: invoicer-8n4m9x6ds9-n28jh.1841ca7c69a4a8ec
    namespace: billing
    uid: 68fcc29b-ec98-497d-a093-e57f366e9ec4
  reason: FailedMount
  source:
    component: kubelet
  type: Warning
- apiVersion: v1
  count: 25
  firstTimestamp: "2025-05-08T10:39:08Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: invoicer-8n4m9x6ds9-n4mdf
    namespace: billing
    uid: 098886cd-4059-4b8a-a50e-a30ac4633fa2
  kind: Event
  lastTimestamp: "2025-05-08T11:13:52Z"
  message: 'MountVolume.SetUp failed for volume "rates" : configmap "tax-rates" not
    found'
  metadata:
    creationTimestamp: "2025-05-08T10:39:08Z"
    name: invoicer-8n4m9x6ds9-n4mdf.184df8ace803926e
    namespace: billing
    uid: 767cda95-3450-4d4e-a388-f912cf5a89c6
  reason: FailedMount
  source:
    component: kubelet
  type: Warning
- apiVersion: v1
  count: 25
  firstTimestamp: "2025-05-08T10:39:08Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: invoicer-8n4m9x6ds9-p4ttz
    namespace: billing
    uid: ad2f6628-4020-4fde-adb6-3d5fb6c7ed2d
  kind: Event
  lastTimestamp: "2025-05-08T11:14:12Z"
  message: 'MountVolume.SetUp failed for volume "rates" : configmap "tax-rates" not
    found'
  metadata:
    creationTimestamp: "2025-05-08T10:39:08Z"
    name: invoicer-8n4m9x6ds9-p4ttz.18e6222710376f39
    namespace: billing
    uid: d111661e-e9bb-4f32-a822-999319ddf73a
  reason: FailedMount
  source:
    component: kubelet
  type: Warning
- apiVersion: v1
  count: 25
  firstTimestamp: "2025-05-08T10:39:08Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: invoicer-8n4m9x6ds9-qcgqz
    namespace: billing
    uid: a5ff5537-a9bb-4cfc-a0ad-0e45975653d1
  kind: Event
  lastTimestamp: "2025-05-08T11:13:12Z"
  message: 'MountVolume.SetUp failed for volume "rates" : configmap "tax-rates" not
    found'
  metadata:
    creationTimestamp: "2025-05-08T10:39:08Z"
    name: invoicer-8n4m9x6ds9-qcgqz.18a0cab2de071605
    namespace: billing
    uid: 663dcf4a-b715-4cbb-a53e-545f20fa3689
  reason: FailedMount
  source:
    component: kubelet
  type: Warning
- apiVersion: v1
  count: 25
  firstTimestamp: "2025-05-08T10:39:08Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: invoicer-8n4m9x6ds9-rr6th
    namespace: billing
    uid: 8f6ed096-07da-4487-acda-d99951ad9c37
  kind: Event
  lastTimestamp: "2025-05-08T11:14:32Z"
  message: 'MountVolume.SetUp failed for volume "rates" : configmap "tax-rates" not
    found'
  metadata:
    creationTimestamp: "2025-05-08T10:39:08Z"
    name: invoicer-8n4m9x6ds9-rr6th.182a48e21f77fbff
    namespace: billing
    uid: 13662e1e-386f-4b1a-aba7-2396adbf3fed
  reason: FailedMount
  source:
    component: kubelet
  type: Warning
- apiVersion: v1
  count: 25
  firstTimestamp: "2025-05-08T10:39:08Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: invoicer-8n4m9x6ds9-t79sr
    namespace: billing
    uid: c36a56a2-a656-4eb4-a38b-10ca7934109e
  kind: Event
  lastTimestamp: "2025-05-08T11:14:02Z"
  message: 'MountVolume.SetUp failed for volume "rates" : configmap "tax-rates" not
    found'
  metadata:
    creationTimestamp: "2025-05-08T10:39:08Z"
    name: invoicer-8n4m9x6ds9-t79sr.18f9457fa117f581
    namespace: billing
    uid: 2ad719e9-4a94-4670-a6e6-8e58c7bcf6fd
  reason: FailedMount
  source:
    component: kubelet
  type: Warning
- apiVersion: v1
  count: 25
  firstTimestamp: "2025-05-08T10:39:08Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: invoicer-8n4m9x6ds9-t9kqc
    namespace: billing
    uid: 8536964f-72a7-4ba5-a4a9-549fd66ac18a
  kind: Event
  lastTimestamp: "2025-05-08T11:13:32Z"
  message: 'MountVolume.SetUp failed for volume "rates" : configmap "tax-rates" not
    found'
  metadata:
    creationTimestamp: "2025-05-08T10:39:08Z"
    name: invoicer-8n4m9x6ds9-t9kqc.18447491c6556c17
    namespace: billing
    uid: 79c031e4-4ca9-41c3-accc-5cdb1e9e7564
  reason: FailedMount
  source:
    component: kubelet
  type: Warning
- apiVersion: v1
  count: 25
  firstTimestamp: "2025-05-08T10:39:08Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: invoicer-8n4m9x6ds9-t9vfr
    namespace: billing
    uid: 299bd4ab-fa47-4829-a521-c4f2e3720f66
  kind: Event
  lastTimestamp: "2025-05-08T11:13:42Z"
  message: 'MountVolume.SetUp failed for volume "rates" : configmap "tax-rates" not
    found'
  metadata:
    creationTimestamp: "2025-05-08T10:39:08Z"
    name: invoicer-8n4m9x6ds9-t9vfr.18adea3b6413ab1b
    namespace: billing
    uid: efe4ee40-3b3c-483e-a332-145a2f7dc457
  reason: FailedMount
  source:
    component: kubelet
  type: Warning
- apiVersion: v1
  count: 25
  firstTimestamp: "2025-05-08T10:39:08Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: invoicer-8n4m9x6ds9-tcb5x
    namespace: billing
    uid: 1f0f7d82-9a44-4c68-a93f-51c16c959235
  kind: Event
  lastTimestamp: "2025-05-08T11:13:22Z"
  message: 'MountVolume.SetUp failed for volume "rates" : configmap "tax-rates" not
    found'
  metadata:
    creationTimestamp: "2025-05-08T10:39:08Z"
    name: invoicer-8n4m9x6ds9-tcb5x.186e8b8d65d8850e
    namespace: billing
    uid: dfeb8945-6e60-4210-a464-2da6e6bc3260
  reason: FailedMount
  source:
    component: kubelet
  type: Warning
- apiVersion: v1
  count: 25
  firstTimestamp: "2025-05-08T10:39:08Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: invoicer-8n4m9x6ds9-tgb9z
    namespace: billing
    uid: 56c67532-c091-4d6d-a77e-c7d32a0e038b
  kind: Event
  lastTimestamp: "2025-05-08T11:14:02Z"
  message: 'MountVolume.SetUp failed for volume "rates" : configmap "tax-rates" not
    found'
  metadata:
    creationTimestamp: "2025-05-08T10:39:08Z"
    name: invoicer-8n4m9x6ds9-tgb9z.186be59375f68eba
    namespace: billing
    uid: b6b19ffd-809c-449e-adb9-3b866354ce22
  reason: FailedMount
  source:
    component: kubelet
  type: Warning
- apiVersion: v1
  count: 25
  firstTimestamp: "2025-05-08T10:39:08Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: invoicer-8n4m9x6ds9-tgmgt
    namespace: billing
    uid: 6fad93d4-b846-417a-a091-a88fe00d41f8
  kind: Event
  lastTimestamp: "2025-05-08T11:14:12Z"
  message: 'MountVolume.SetUp failed for volume "rates" : configmap "tax-rates" not
    found'
  metadata:
    creationTimestamp: "2025-05-08T10:39:08Z"
    name: invoicer-8n4m9x6ds9-tgmgt.18a4504d838598c0
    namespace: billing
    uid: fb69190f-3221-47d5-ae4d-bc32b5d24866
  reason: FailedMount
  source:
    component: kubelet
  type: Warning
- apiVersion: v1
  count: 25
  firstTimestamp: "2025-05-08T10:39:08Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: invoicer-8n4m9x6ds9-vq7qf
    namespace: billing
    uid: eabf05cb-44bb-4fd9-a2f6-10fb28e17074
  kind: Event
  lastTimestamp: "2025-05-08T11:13:22Z"
  message: 'MountVolume.SetUp failed for volume "rates" : configmap "tax-rates" not
    found'
  metadata:
    creationTimestamp: "2025-05-08T10:39:08Z"
    name: invoicer-8n4m9x6ds9-vq7qf.180c119f8d37e557
    namespace: billing
    uid: 620b5492-9aa8-4973-a511-42c393e81c4c
  reason: FailedMount
  source:
    component: kubelet
  type: Warning
- apiVersion: v1
  count: 25
  firstTimestamp: "2025-05-08T10:39:08Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: invoicer-8n4m9x6ds9-x9scq
    namespace: billing
    uid: e54d1624-0cd9-4ca1-a3de-09f3e576f551
  kind: Event
  lastTimestamp: "2025-05-08T11:13:12Z"
  message: 'MountVolume.SetUp failed for volume "rates" : configmap "tax-rates" not
    found'
  metadata:
    creationTimestamp: "2025-05-08T10:39:08Z"
    name: invoicer-8n4m9x6ds9-x9scq.1806c7bd733f0754
    namespace: billing
    uid: ac19f2a2-91d0-4112-a98f-4c573299f967
  reason: FailedMount
  source:
    component: kubelet
  type: Warning
- apiVersion: v1
  count: 25
  firstTimestamp: "2025-05-08T10:39:08Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: invoicer-8n4m9x6ds9-zdtn2
    namespace: billing
    uid: 68eaec34-4026-4b88-ad70-86a0762c6d1f
  kind: Event
  lastTimestamp: "2025-05-08T11:14:02Z"
  message: 'MountVolume.SetUp failed for volume "rates" : configmap "tax-rates" not
    found'
  metadata:
    creationTimestamp: "2025-05-08T10:39:08Z"
    name: invoicer-8n4m9x6ds9-zdtn2.188712db56d4c53b
    namespace: billing
    uid: 0520c5b1-6161-404b-a023-72515fae7aa7
  reason: FailedMount
  source:
    component: kubelet
  type: Warning
- apiVersion: v1
  count: 25
  firstTimestamp: "2025-05-08T10:39:08Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: invoicer-8n4m9x6ds9-zwjzv
    namespace: billing
    uid: e4f892de-b537-4acf-a7fd-ada8f4b08135
  kind: Event
  lastTimestamp: "2025-05-08T11:13:32Z"
  message: 'MountVolume.SetUp failed for volume "rates" : configmap "tax-rates" not
    found'
  metadata:
    creationTimestamp: "2025-05-08T10:39:08Z"
    name: invoicer-8n4m9x6ds9-zwjzv.18915efd74cf61ec
    namespace: billing
    uid: d67f2a6a-d693-43f9-a1c0-26241231f64a
  reason: FailedMount
  source:
    component: kubelet
  type: Warning
kind: EventList
metadata:
  resourceVersion: "918273"
