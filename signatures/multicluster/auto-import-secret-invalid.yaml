format: 1
id: auto-import-secret-invalid
title: The hub cannot import a cluster with the credentials that it was given
severity: error
explanation: >-
  The auto-import-secret needs a kubeconfig, or a server and token, that reach the cluster with administrator rights. The
  end of the message says what failed.
remedy: |
  Try the same credentials by hand: `oc --kubeconfig FILE auth can-i '*' '*'`
  Create the auto-import-secret again in that cluster's namespace on the hub.
match:
  error:
    contains: 'AutoImportSecretInvalid '
source: stolostron/managedcluster-import-controller pkg/helpers/autoimport.go
keywords: [ACM, MCE, ManagedClusterImportFailed]
examples:
  - name: the token is refused
    expect: match
    paste: |
      AutoImportSecretInvalid edge/auto-import-secret; please check its permission, apply resources error: Unauthorized
  - name: the import goes on
    expect: no-match
    paste: |
      Importing resources are applied, wait for resources be available
