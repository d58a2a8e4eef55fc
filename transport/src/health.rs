//! The standard health service. It keeps no status, which could go stale: it probes when it is asked.

use std::sync::Arc;
use std::time::Duration;

use futures_util::future::BoxFuture;
use futures_util::stream::{self, BoxStream};
use futures_util::{FutureExt, StreamExt};
use tokio::time::sleep;
use tonic::{Request, Response, Status};
use tonic_health::pb::health_check_response::ServingStatus;
use tonic_health::pb::{HealthCheckRequest, HealthCheckResponse, health_server};

use crate::Shutdown;

/// A watch is a question that stays open, so it is probed for again and again.
const WATCH_INTERVAL: Duration = Duration::from_secs(1);

#[derive(Clone)]
pub(crate) struct Health {
    service: &'static str,
    probe: Arc<dyn Fn() -> BoxFuture<'static, bool> + Send + Sync>,
    shutdown: Shutdown,
}

impl Health {
    /// `probe` tells whether the service with this full name can do its work now.
    pub(crate) fn new<F: Future<Output = bool> + Send + 'static>(
        service: &'static str,
        probe: impl Fn() -> F + Send + Sync + 'static,
        shutdown: &Shutdown,
    ) -> Self {
        Self { service, probe: Arc::new(move || probe().boxed()), shutdown: shutdown.clone() }
    }

    /// Most callers give the empty name, which stands for the whole server.
    fn require_own_name(&self, request: &HealthCheckRequest) -> Result<(), Status> {
        let is_known = request.service.is_empty() || request.service == self.service;
        is_known.then_some(()).ok_or_else(|| Status::not_found("service not registered"))
    }

    async fn status(&self) -> HealthCheckResponse {
        let status = match self.shutdown.unless_requested((self.probe)()).await {
            Some(true) => ServingStatus::Serving,
            Some(false) | None => ServingStatus::NotServing,
        };
        HealthCheckResponse { status: status.into() }
    }

    /// The first status that differs from `told`, or `None` if shutdown has been told already.
    async fn news(&self, told: Option<HealthCheckResponse>) -> Option<HealthCheckResponse> {
        let mut status = told;
        while status == told {
            if told.is_some() {
                self.shutdown.unless_requested(sleep(WATCH_INTERVAL)).await;
            }
            status = Some(self.status().await);
            if status == told && self.shutdown.is_requested() {
                return None;
            }
        }
        status
    }
}

#[tonic::async_trait]
impl health_server::Health for Health {
    type WatchStream = BoxStream<'static, Result<HealthCheckResponse, Status>>;

    async fn check(
        &self,
        request: Request<HealthCheckRequest>,
    ) -> Result<Response<HealthCheckResponse>, Status> {
        self.require_own_name(request.get_ref())?;
        Ok(Response::new(self.status().await))
    }

    async fn watch(
        &self,
        request: Request<HealthCheckRequest>,
    ) -> Result<Response<Self::WatchStream>, Status> {
        self.require_own_name(request.get_ref())?;
        let changes = stream::unfold((self.clone(), None), |(health, told)| async move {
            let status = health.news(told).await?;
            Some((Ok(status), (health, Some(status))))
        });
        Ok(Response::new(changes.boxed()))
    }
}
