//! `--domain`: a certificate from an ACME authority, kept and renewed for as long as the gateway runs.

mod order;
mod schedule;
mod store;

use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use humantime::{format_duration, format_rfc3339_seconds};
use tokio::time::sleep;
use wordle_platform::Failure;
use wordle_transport::ServerCertificate;

use self::order::{Authority, OrderError};
use self::schedule::{Life, PAUSE_ON_WRONG_CLOCK, Retries, pause_for_limit};
use self::store::Store;
use crate::player::wall_clock;

/// Timers stand still while a machine sleeps, so a long wait keeps looking at the clock.
const LOOK_AT_CLOCK_EVERY: Duration = Duration::from_mins(1);

pub struct Acme {
    domain: String,
    directory: String,
    store: Store,
    certificate: Arc<ServerCertificate>,
    /// Of the certificate that is served.
    life: Option<Life>,
}

impl Acme {
    /// Serves the stored certificate, if there is one. It asks the authority nothing.
    pub fn open(state_dir: &Path, domain: &str, directory: &str) -> Result<Self, Failure> {
        let mut acme = Self {
            domain: domain.into(),
            directory: directory.into(),
            store: Store::open(&state_dir.join("acme").join(domain))?,
            certificate: Arc::default(),
            life: None,
        };
        if let Some(chain) = acme.store.chain()?
            && let Err(error) = acme.serve(&chain)
        {
            tracing::warn!("the stored certificate for {domain} will be replaced: {error}");
        }
        Ok(acme)
    }

    pub fn certificate(&self) -> Arc<ServerCertificate> {
        Arc::clone(&self.certificate)
    }

    /// It never ends. `address` is where the gateway listens, for the log.
    pub async fn keep_renewed(mut self, address: String) {
        let mut retries = Retries::default();
        loop {
            while let Some(left) = self.time_until_renewal() {
                sleep(left.min(LOOK_AT_CLOCK_EVERY)).await;
            }
            if let Some(pause) = pause_for_limit(self.store.failed_orders(), wall_clock()) {
                let (domain, left) = (&self.domain, format_duration(pause));
                tracing::warn!(
                    "too many orders for {domain} have failed within an hour. To keep within the \
                     authority's limit, the next try is in {left}."
                );
                sleep(pause).await;
            }
            match self.renew().await {
                Ok(()) => retries = Retries::default(),
                Err(error) => {
                    let pause = retries.next_pause(error.is_rate_limit());
                    self.report(&error, &address, pause);
                    sleep(pause).await;
                }
            }
        }
    }

    /// `None` if it is due. A trial authority's certificate must not outlast the trial.
    fn time_until_renewal(&self) -> Option<Duration> {
        let life = self.life.filter(|_| !self.store.is_from_another(&self.directory))?;
        life.renewal().duration_since(wall_clock()).ok()
    }

    async fn renew(&mut self) -> Result<(), OrderError> {
        tracing::info!("asking {} for a certificate for {}", self.directory, self.domain);
        let authority = Authority::sign_in(&self.directory, &self.store.account_key).await?;
        self.store.begin_order(wall_clock())?;
        let chain = authority.order(&self.domain, &self.store.key, &self.certificate).await?;
        // It is served even if it cannot be kept, and then not ordered again before it is due.
        let kept = self.store.finish_order(&self.directory, &chain);
        self.serve(chain.as_bytes())?;
        if let Err(failure) = kept {
            tracing::error!("the new certificate will not outlast a restart: {failure}");
        }
        if self.time_until_renewal().is_none() {
            tracing::warn!("the new certificate seems old already. Set this machine's clock.");
            sleep(PAUSE_ON_WRONG_CLOCK).await;
        }
        Ok(())
    }

    fn serve(&mut self, chain: &[u8]) -> Result<(), OrderError> {
        let life = Life::of(chain).ok_or(OrderError::Other("it is no certificate".into()))?;
        self.certificate.replace(chain, self.store.key.serialize_pem().as_bytes())?;
        self.life = Some(life);
        tracing::info!("serving a certificate for {} that ends {}", self.domain, time(life.end));
        Ok(())
    }

    fn report(&self, error: &OrderError, address: &str, pause: Duration) {
        let state = match self.life {
            Some(life) => format!("cannot renew the certificate that ends {}", time(life.end)),
            None => "there is no certificate yet, so browsers cannot connect".into(),
        };
        let failure = error.explain(&self.domain, &self.directory, address);
        tracing::warn!("{state}: {failure} The next try is in {}.", format_duration(pause));
    }
}

fn time(time: SystemTime) -> String {
    format_rfc3339_seconds(time.max(SystemTime::UNIX_EPOCH)).to_string()
}
