format: 1
id: machine-config-node-crd-left-from-preview
title: The update cannot apply the MachineConfigNode CRD, because an old v1alpha1 version is still stored
severity: error
explanation: >-
  Some earlier releases installed this preview CRD on every cluster. The new definition has only v1, and the API server
  refuses to drop a version that is listed as stored.
remedy: |
  Check the stored versions: `oc get crd machineconfignodes.machineconfiguration.openshift.io -o jsonpath='{.status.storedVersions}'`
  If that lists v1alpha1, update to a release that has the fix: it runs a job that deletes the old CRD.
match:
  error:
    contains: machineconfignodes.machineconfiguration.openshift.io
    oneOf:
      - 'status.storedVersions[0]: Invalid value'
      - the object is invalid, possibly due to local cluster configuration
defects: [{ id: OCPBUGS-59723 }]
source:
  - openshift/machine-config-operator install/0000_80_machine-config_00_v1alpha1-mcn-cleanup-job.yaml
  - openshift/cluster-version-operator pkg/payload/task.go
examples:
  - name: the API server's refusal
    expect: match
    paste: |
      CustomResourceDefinition.apiextensions.k8s.io "machineconfignodes.machineconfiguration.openshift.io" is invalid: status.storedVersions[0]: Invalid value: "v1alpha1": must appear in spec.versions
  - name: the update's summary
    expect: match
    paste: |
      Could not update customresourcedefinition "machineconfignodes.machineconfiguration.openshift.io" (785 of 924): the object is invalid, possibly due to local cluster configuration
  - name: the API server is away
    expect: no-match
    paste: |
      Could not update customresourcedefinition "machineconfignodes.machineconfiguration.openshift.io" (785 of 924): the server is down or not responding
