---
apiVersion: certificates.k8s.io/v1
items:
- apiVersion: certificates.k8s.io/v1
  kind: CertificateSigningRequest
  metadata:
    creationTimestamp: "2025-10-13T05:15:26Z"
    name: csr-4kpp6
    uid: 51dceb71-39a5-4b21-a56b-5366e32e24af
  spec:
    groups:
    - system:serviceaccounts
    - system:serviceaccounts:openshift-machine-config-operator
    - system:authenticated
    signerName: kubernetes.io/kube-apiserver-client-kubelet
    usages:
    - digital signature
    - client auth
    username: system:serviceaccount:openshift-machine-config-operator:node-bootstrapper
  status: {}
- apiVersion: certificates.k8s.io/v1
  kind: CertificateSigningRequest
  metadata:
    creationTimestamp: "2025-10-13T05:00:26Z"
    name: csr-6krgp
    uid: e1aaeca8-0b37-44d0-a77e-2c8edce3ab50
  spec:
    groups:
    - system:serviceaccounts
    - system:serviceaccounts:openshift-machine-config-operator
    - system:authenticated
    signerName: kubernetes.io/kube-apiserver-client-kubelet
    usages:
    - digital signature
    - client auth
    username: system:serviceaccount:openshift-machine-config-operator:node-bootstrapper
  status: {}
- apiVersion: certificates.k8s.io/v1
  kind: CertificateSigningRequest
  metadata:
    creationTimestamp: "2025-10-13T05:15:56Z"
    name: csr-6xxwp
    uid: d3930ee5-0cd1-4c45-ad7b-820de85d72fb
  spec:
    groups:
    - system:serviceaccounts
    - system:serviceaccounts:openshift-machine-config-operator
    - system:authenticated
    signerName: kubernetes.io/kube-apiserver-client-kubelet
    usages:
    - digital signature
    - client auth
    username: system:serviceaccount:openshift-machine-config-operator:node-bootstrapper
  status: {}
- apiVersion: certificates.k8s.io/v1
  kind: CertificateSigningRequest
  metadata:
    creationTimestamp: "2025-10-13T05:00:44Z"
    name: csr-7kn8w
    uid: a471d911-6aea-4459-a552-bc00ae0b1af3
  spec:
    groups:
    - system:serviceaccounts
    - system:serviceaccounts:openshift-machine-config-operator
    - system:authenticated
    signerName: kubernetes.io/kube-apiserver-client-kubelet
    usages:
    - digital signature
    - client auth
    username: system:serviceaccount:openshift-machine-config-operator:node-bootstrapper
  status: {}
- apiVersion: certificates.k8s.io/v1
  kind: CertificateSigningRequest
  metadata:
    creationTimestamp: "2025-10-13T05:46:44Z"
    name: csr-8kfqj
    uid: 7682d97e-4e1b-412b-a0a7-4730f356a739
  spec:
    groups:
    - system:serviceaccounts
    - system:serviceaccounts:openshift-machine-config-operator
    - system:authenticated
    signerName: kubernetes.io/kube-apiserver-client-kubelet
    usages:
    - digital signature
    - client auth
    username: system:serviceaccount:openshift-machine-config-operator:node-bootstrapper
  status: {}
- apiVersion: certificates.k8s.io/v1
  kind: CertificateSigningRequest
  metadata:
    creationTimestamp: "2025-10-13T04:45:38Z"
    name: csr-99vkq
    uid: 7efcd20c-450c-4fe6-a09b-dd2e40cc4fda
  spec:
    groups:
    - system:serviceaccounts
    - system:serviceaccounts:openshift-machine-config-operator
    - system:authenticated
    signerName: kubernetes.io/kube-apiserver-client-kubelet
    usages:
    - digital signature
    - client auth
    username: system:serviceaccount:openshift-machine-config-operator:node-bootstrapper
  status: {}
- apiVersion: certificates.k8s.io/v1
  kind: CertificateSigningRequest
  metadata:
    creationTimestamp: "2025-10-13T05:31:38Z"
    name: csr-rd72q
    uid: f33126fd-72d9-4c78-a341-cd9db1caec26
  spec:
    groups:
    - system:serviceaccounts
    - system:serviceaccounts:openshift-machine-config-operator
    - system:authenticated
    signerName: kubernetes.io/kube-apiserver-client-kubelet
    usages:
    - digital signature
    - client auth
    username: system:serviceaccount:openshift-machine-config-operator:node-bootstrapper
  status: {}
- apiVersion: certificates.k8s.io/v1
  kind: CertificateSigningRequest
  metadata:
    creationTimestamp: "2025-10-13T04:45:26Z"
    name: csr-s2z4q
    uid: 9127b702-4f13-460b-ad23-61807c825b2e
  spec:
    groups:
    - system:serviceaccounts
    - system:serviceaccounts:openshift-machine-config-operator
    - system:authenticated
    signerName: kubernetes.io/kube-apiserver-client-kubelet
    usages:
    - digital signature
    - client auth
    username: system:serviceaccount:openshift-machine-config-operator:node-bootstrapper
  status: {}
- apiVersion: certificates.k8s.io/v1
  kind: CertificateSigningRequest
  metadata:
    creationTimestamp: "2025-10-13T05:31:26Z"
    name: csr-tffwp
    uid: ed692075-bf61-4b15-a80d-3543e2e82a63
  spec:
    groups:
    - system:serviceaccounts
    - system:serviceaccounts:openshift-machine-config-operator
    - system:authenticated
    signerName: kubernetes.io/kube-apiserver-client-kubelet
    usages:
    - digital signature
    - client auth
    username: system:serviceaccount:openshift-machine-config-operator:node-bootstrapper
  status: {}
- apiVersion: certificates.k8s.io/v1
  kind: CertificateSigningRequest
  metadata:
    creationTimestamp: "2025-10-13T05:46:26Z"
    name: csr-wwq6v
    uid: 33b95dae-1f45-4617-a84a-9621ce01a28c
  spec:
    groups:
    - system:serviceaccounts
    - system:serviceaccounts:openshift-machine-config-operator
    - system:authenticated
    signerName: kubernetes.io/kube-apiserver-client-kubelet
    usages:
    - digital signature
    - client auth
    username: system:serviceaccount:openshift-machine-config-operator:node-bootstrapper
  status: {}
kind: CertificateSigningRequestList
metadata:
  resourceVersion: "918273"
