format: 1
id: image-import-panics-api-server
title: The OpenShift API server panics while it imports an image
severity: error
explanation: >-
  When a registry gives a bad answer for one manifest, the importer is left with neither an image nor an error, and reads
  the missing image.
remedy: |
  Find the imports that fail, and check their registry: `oc get imagestreams.image.openshift.io -A -o yaml | grep -B3 -A3 'type: ImportSuccess'`
  Update to a release that has the fix.
match:
  error:
    contains: [openshift-apiserver/pkg/image/apiserver/importer, nil pointer dereference]
    regex: importer\.\(\*ImageStreamImporter\)\.import(?:Images|FromRepository)
defects: [{ id: OCPBUGS-45861 }, { id: OCPBUGS-35036 }]
source: openshift/openshift-apiserver pkg/image/apiserver/importer/importer.go
examples:
  - name: the panic
    expect: match
    paste: |
      panic: runtime error: invalid memory address or nil pointer dereference

      goroutine 214 [running]:
      github.com/openshift/openshift-apiserver/pkg/image/apiserver/importer.(*ImageStreamImporter).importImages(0xc000a4e000)
  - name: a panic in builds
    expect: no-match
    paste: |
      panic: runtime error: invalid memory address or nil pointer dereference

      goroutine 214 [running]:
      github.com/openshift/openshift-apiserver/pkg/build/apiserver/buildgenerator.(*BuildGenerator).Instantiate(0xc000a4e000)
