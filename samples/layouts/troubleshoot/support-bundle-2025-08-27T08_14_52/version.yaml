apiVersion: troubleshoot.sh/v1beta2
kind: SupportBundle
spec:
  versionNumber: 0.121.2
