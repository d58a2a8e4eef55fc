//! Which service a call goes to.

use tonic::Status;
use tonic::service::Routes;
use tonic_health::pb::health_server::HealthServer;
use tonic_reflection::pb;
use tonic_reflection::server::Builder;

use crate::health::Health;

/// The largest request that a service should decode.
pub const MAX_MESSAGE_BYTES: usize = 4096;

/// What a server needs to know of the contract that it serves.
pub struct Contract {
    /// An encoded `FileDescriptorSet`, for reflection.
    pub descriptors: &'static [u8],
    /// Adds the contract's details to an error that tonic made, before any handler ran.
    pub add_details: fn(Status) -> Status,
}

/// Adds health and reflection beside the service with this name.
pub(crate) fn with_standard_services(
    routes: Routes,
    name: &str,
    descriptors: &[u8],
    health: Health,
) -> Routes {
    const BUILT_IN: &str = "the descriptors come from the build";

    let served = [
        (name, descriptors),
        ("grpc.health.v1.Health", tonic_health::pb::FILE_DESCRIPTOR_SET),
        ("grpc.reflection.v1.ServerReflection", pb::v1::FILE_DESCRIPTOR_SET),
        ("grpc.reflection.v1alpha.ServerReflection", pb::v1alpha::FILE_DESCRIPTOR_SET),
    ];
    // Without the names, reflection would list every service in the contract, served or not.
    let reflection = || {
        // A client such as grpcurl prints an error's details only if it can look up their type.
        let errors = Builder::configure()
            .register_encoded_file_descriptor_set(tonic_types::pb::FILE_DESCRIPTOR_SET);
        served.into_iter().fold(errors, |builder, (name, descriptors)| {
            builder.with_service_name(name).register_encoded_file_descriptor_set(descriptors)
        })
    };
    let health = HealthServer::new(health);
    let v1 = reflection().build_v1().expect(BUILT_IN);
    let v1alpha = reflection().build_v1alpha().expect(BUILT_IN);
    routes
        .add_service(health.max_decoding_message_size(MAX_MESSAGE_BYTES))
        .add_service(v1.max_decoding_message_size(MAX_MESSAGE_BYTES))
        .add_service(v1alpha.max_decoding_message_size(MAX_MESSAGE_BYTES))
        .prepare()
}
