format: 1
id: storage-profile-incomplete
title: A DataVolume gets no claim, because nothing says which access mode to use
severity: error
explanation: >-
  CDI takes the access and volume modes from the storage class's StorageProfile. That is empty for a provisioner that CDI
  does not know.
remedy: |
  Find the empty profile: `oc get storageprofiles.cdi.kubevirt.io -o custom-columns=NAME:.metadata.name,MODES:.status.claimPropertySets`
  Fill in spec.claimPropertySets with what the storage supports, or give accessModes in the DataVolume.
match:
  error:
    oneOf: [cannot get access mode from StorageProfile, no accessMode defined DV nor on StorageProfile]
source: kubevirt/containerized-data-importer pkg/controller/datavolume/util.go
keywords: [CNV, CDI, ErrClaimNotValid, CDIStorageProfilesIncomplete]
examples:
  - name: the profile is empty
    expect: match
    paste: |
      DataVolume.storage spec is missing accessMode and volumeMode, cannot get access mode from StorageProfile nfs
  - name: there is no class
    expect: no-match
    paste: |
      PVC spec is missing accessMode and no storageClass to choose profile
