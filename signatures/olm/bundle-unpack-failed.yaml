format: 1
id: bundle-unpack-failed
title: OLM could not unpack an operator bundle in time
severity: error
confidence: possible
explanation: >-
  A Job in the catalog's namespace pulls and unpacks each bundle, and this one failed. Most often the bundle image is
  not mirrored or its pod could not be scheduled. By default OLM does not retry while the failed Job exists.
remedy: |
  Find the Job in the catalog's namespace, and why its pod failed. For the default catalogs: `oc get jobs,events -n openshift-marketplace`
  Fix that, then delete only the failed Job and the ConfigMap of the same name, so that OLM unpacks again. If an InstallPlan has failed, delete it too.
match:
  error:
    any:
      - oneOf:
          - bundle unpacking failed. Reason
          - Bundle unpacking failed. Reason
      - contains: Job was active longer than specified deadline
        condition: { kind: [InstallPlan, Subscription] }
        where: error.kind != ''
explainedBy:
  - image-missing-from-mirror
  - image-registry-unreachable
  - image-registry-certificate-rejected
  - proxy-refuses-destination
  - proxy-unreachable
source: openshift/operator-framework-olm staging/operator-lifecycle-manager/pkg/controller/operators/catalog/operator.go
keywords: [BundleUnpackFailed, DeadlineExceeded]
examples:
  - name: the Job ran out of time
    expect: match
    paste: |
      message: 'bundle unpacking failed. Reason: DeadlineExceeded, and Message: Job was active longer than specified deadline'
  - name: some other Job ran out of time
    expect: no-match
    paste: |
      Warning DeadlineExceeded job/report Job was active longer than specified deadline
