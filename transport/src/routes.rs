//! Which service a call goes to.

use std::convert::Infallible;

use futures_util::future::Either;
use tonic::Status;
use tonic::body::Body;
use tonic::codegen::http::{Request, Response};
use tonic::service::Routes;
use tonic_health::pb::health_server::HealthServer;
use tonic_health::server::{HealthReporter, HealthService};
use tonic_reflection::pb;
use tonic_reflection::server::Builder;
use tower::{Service, ServiceExt};

/// The largest request that a service should decode.
pub const MAX_MESSAGE_BYTES: usize = 4096;

/// What a server needs to know of the contract that it serves.
pub struct Contract {
    /// An encoded `FileDescriptorSet`, for reflection.
    pub descriptors: &'static [u8],
    /// Adds the contract's details to an error that tonic made, before any handler ran.
    pub add_details: fn(Status) -> Status,
}

/// What a server can serve. Every service that tonic generates is one.
pub trait HttpService:
    Service<Request<Body>, Response = Response<Body>, Error = Infallible, Future: Send>
    + Clone
    + Send
    + 'static
{
}

impl<S> HttpService for S where
    S: Service<Request<Body>, Response = Response<Body>, Error = Infallible, Future: Send>
        + Clone
        + Send
        + 'static
{
}

/// `service`, with health and reflection beside it.
pub(crate) fn with_standard_services<S: HttpService>(
    name: &'static str,
    service: S,
    &Contract { descriptors, add_details }: &Contract,
    reporter: HealthReporter,
) -> impl HttpService + use<S> {
    let standard = standard_services(name, descriptors, reporter);
    // A call that fails before its first message has its status in the headers.
    let service = service.map_response(move |response: Response<Body>| {
        Status::from_header_map(response.headers())
            .map_or(response, |it| add_details(it).into_http())
    });
    // tonic's router takes only services that are `Sync`, which an `HttpService` need not be.
    tower::service_fn(move |request: Request<Body>| {
        if request.uri().path().split('/').nth(1) == Some(name) {
            Either::Left(service.clone().call(request))
        } else {
            Either::Right(standard.clone().call(request))
        }
    })
}

fn standard_services(name: &str, descriptors: &[u8], reporter: HealthReporter) -> Routes {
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
    let health = HealthServer::new(HealthService::from_health_reporter(reporter));
    let v1 = reflection().build_v1().expect(BUILT_IN);
    let v1alpha = reflection().build_v1alpha().expect(BUILT_IN);
    Routes::new(health.max_decoding_message_size(MAX_MESSAGE_BYTES))
        .add_service(v1.max_decoding_message_size(MAX_MESSAGE_BYTES))
        .add_service(v1alpha.max_decoding_message_size(MAX_MESSAGE_BYTES))
        .prepare()
}
