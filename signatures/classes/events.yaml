# Which later event on the same object shows that a warning is over, by their reasons.
# Where a reason ends itself, only its latest wording holds.

FailedScheduling: [Scheduled, FailedScheduling]
FailedCreate: [SuccessfulCreate, FailedCreate]
FailedMount: &started [Pulling, Pulled, Created, Started]
FailedAttachVolume: [SuccessfulAttachVolume, Pulled, Started]
FailedCreatePodSandBox: *started
NetworkNotReady: *started
ProvisioningFailed: [ProvisioningSucceeded]
FailedBinding: [ProvisioningSucceeded]
SyncLoadBalancerFailed: [EnsuredLoadBalancer]
NodeNotReady: [NodeReady]
