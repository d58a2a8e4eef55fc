//! One order at the authority, which checks the name by TLS-ALPN-01, and what its failure means.

use std::error::Error;
use std::time::Duration;

use instant_acme::{
    Account, AuthorizationStatus, ChallengeType, Identifier, Key, NewOrder, Order, OrderStatus,
    Problem, RetryPolicy,
};
use rcgen::{CertificateParams, CustomExtension, DistinguishedName, KeyPair};
use rustls::pki_types::PrivatePkcs8KeyDer;
use tokio::time::timeout;
use wordle_platform::Failure;
use wordle_transport::ServerCertificate;

const SIGN_IN_TIMEOUT: Duration = Duration::from_secs(30);
/// For each of an order's two waits: the check of the name, and the signing.
const POLLING: RetryPolicy = RetryPolicy::new().timeout(Duration::from_mins(2));
/// Longer than both of those. It ends a request that hangs.
const ORDER_TIMEOUT: Duration = Duration::from_mins(5);

pub struct Authority(Account);

#[derive(Debug, thiserror::Error)]
pub enum OrderError {
    #[error("{0}")]
    Refused(Problem),
    /// The state folder failed.
    #[error(transparent)]
    Local(#[from] Failure),
    #[error(transparent)]
    Other(#[from] Box<dyn Error + Send + Sync>),
}

impl Authority {
    /// The authority finds the account by its key, or else opens one.
    pub async fn sign_in(directory: &str, key: &KeyPair) -> Result<Self, OrderError> {
        let der = PrivatePkcs8KeyDer::from(key.serialize_der());
        let key = (Key::from_pkcs8_der(der.clone_key())?, der.into());
        let account = Account::builder()?.create_from_key(key, directory.into());
        Ok(Self(timeout(SIGN_IN_TIMEOUT, account).await.map_err(other)??.0))
    }

    /// The new chain, as PEM. `served` shows the authority its challenge.
    pub async fn order(
        &self,
        domain: &str,
        key: &KeyPair,
        served: &ServerCertificate,
    ) -> Result<String, OrderError> {
        let ordering = async {
            let names = [Identifier::Dns(domain.into())];
            let mut order = self.0.new_order(&NewOrder::new(&names)).await?;
            offer_challenge(&mut order, domain, served).await?;
            if !matches!(order.poll_ready(&POLLING).await?, OrderStatus::Ready) {
                return Err(why_invalid(&mut order).await?);
            }
            let request = certificate_for(domain)?.serialize_request(key).map_err(other)?;
            order.finalize_csr(request.der()).await?;
            Ok(order.poll_certificate(&POLLING).await?)
        };
        timeout(ORDER_TIMEOUT, ordering).await.map_err(other)?
    }
}

async fn offer_challenge(
    order: &mut Order,
    domain: &str,
    served: &ServerCertificate,
) -> Result<(), OrderError> {
    let mut authorizations = order.authorizations();
    while let Some(mut authorization) = authorizations.next().await.transpose()? {
        // The authority may remember an earlier check.
        if authorization.status != AuthorizationStatus::Pending {
            continue;
        }
        let mut challenge = authorization
            .challenge(ChallengeType::TlsAlpn01)
            .ok_or_else(|| other("it does not offer the TLS-ALPN-01 challenge"))?;
        let (mut proof, key) = (certificate_for(domain)?, KeyPair::generate().map_err(other)?);
        proof.custom_extensions = vec![CustomExtension::new_acme_identifier(
            challenge.key_authorization().digest().as_ref(),
        )];
        let proof = proof.self_signed(&key).map_err(other)?;
        served.set_challenge(proof.pem().as_bytes(), key.serialize_pem().as_bytes())?;
        challenge.set_ready().await?;
    }
    Ok(())
}

/// The reason is with the challenge, and not always with the order.
async fn why_invalid(order: &mut Order) -> Result<OrderError, OrderError> {
    let mut authorizations = order.authorizations();
    while let Some(mut authorization) = authorizations.next().await.transpose()? {
        let challenges = &authorization.refresh().await?.challenges;
        if let Some(problem) = challenges.iter().find_map(|it| it.error.clone()) {
            return Ok(OrderError::Refused(problem));
        }
    }
    Ok(other("it refused the order, and gave no reason"))
}

fn certificate_for(domain: &str) -> Result<CertificateParams, OrderError> {
    let mut parameters = CertificateParams::new([domain.into()]).map_err(other)?;
    parameters.distinguished_name = DistinguishedName::new();
    Ok(parameters)
}

fn other(error: impl Into<Box<dyn Error + Send + Sync>>) -> OrderError {
    OrderError::Other(error.into())
}

impl From<instant_acme::Error> for OrderError {
    fn from(error: instant_acme::Error) -> Self {
        match error {
            instant_acme::Error::Api(problem) => Self::Refused(problem),
            error => other(error),
        }
    }
}

impl OrderError {
    pub fn is_rate_limit(&self) -> bool {
        matches!(self, Self::Refused(problem) if kind(problem) == "rateLimited")
    }

    /// For a host who has never heard of ACME. `address` is where the gateway listens.
    pub fn explain(&self, domain: &str, directory: &str, address: &str) -> Failure {
        let problem = match self {
            Self::Refused(problem) => problem,
            Self::Local(failure) => return failure.clone(),
            Self::Other(_) => {
                let causes = std::iter::successors(Some(self as &dyn Error), |&it| it.source());
                let cause = causes.last().unwrap_or(self);
                return Failure::new(
                    format!("cannot order one for {domain} from {directory} ({cause})"),
                    "Check that this machine reaches that address, and that the system's root \
                     certificates trust it.",
                );
            }
        };
        let forward = format!(
            "Point {domain} at this network's public address, and let port 443 through the router \
             and the firewall, with no proxy between, to this gateway at {address}."
        );
        let (cause, remedy) = match kind(problem) {
            "dns" => (format!("finds no address for {domain}"), forward),
            // Authorities differ in which of these they give for a closed port.
            "connection" | "tls" | "unauthorized" | "incorrectResponse" => {
                (format!("cannot reach this gateway at {domain} on port 443"), forward)
            }
            "rateLimited" => {
                (format!("has had too many orders for {domain}"), "Leave it running.".into())
            }
            _ => (
                format!("refuses a certificate for {domain}"),
                "Give --domain a public name of your own, whose CAA records allow it.".into(),
            ),
        };
        let detail = problem.detail.as_deref().unwrap_or(kind(problem));
        Failure::new(format!("the authority {cause} ({detail})"), remedy)
    }
}

fn kind(problem: &Problem) -> &str {
    problem.r#type.as_deref().unwrap_or_default().trim_start_matches("urn:ietf:params:acme:error:")
}
