//! Reads `--database-url`. Where sqlx would differ from libpq in silence, this refuses by name.

use std::env;

use sqlx::ConnectOptions;
use sqlx::postgres::{PgConnectOptions, PgSslMode};
use url::Url;
use wordle_platform::Failure;

const OBEYED: &str = "sslmode ssl-mode host hostaddr port dbname user password application_name \
    options statement-cache-capacity";
/// libpq's, which sqlx lacks, and without which nothing is less safe.
const IGNORED: &str = "connect_timeout client_encoding fallback_application_name tcp_user_timeout \
    keepalives keepalives_idle keepalives_interval keepalives_count";
/// The parameters for each file, and its variable.
const FILES: [(&str, &str); 3] = [
    ("sslrootcert ssl-root-cert ssl-ca", "PGSSLROOTCERT"),
    ("sslcert ssl-cert", "PGSSLCERT"),
    ("sslkey ssl-key", "PGSSLKEY"),
];

pub fn parse(text: &str) -> Result<PgConnectOptions, Failure> {
    // The parsers' own messages might quote the password.
    let invalid = || {
        Failure::new(
            "--database-url is not a valid PostgreSQL URL",
            "Write postgres://USER:PASSWORD@HOST:PORT/DATABASE, with special characters percent-encoded.",
        )
    };
    let url =
        Url::parse(text).ok().filter(|url| ["postgres", "postgresql"].contains(&url.scheme()));
    let url = url.ok_or_else(invalid)?;
    url.query_pairs().try_for_each(|(name, value)| check_parameter(&name, &value))?;
    variable("PGSSLMODE").map_or(Ok(()), |mode| check_mode("PGSSLMODE", &mode))?;
    let [ca, certificate, key] = FILES.map(|(names, variable)| check_file(&url, names, variable));
    let has_ca = certificate.and(key).and(ca)?;

    // PgBouncer refuses a connection that sets this.
    let options = PgConnectOptions::from_url(&url).map_err(|_| invalid())?.extra_float_digits(None);
    // As in libpq, naming a CA certificate means checking against it. sqlx would ignore it.
    let options = match options.get_ssl_mode() {
        PgSslMode::Require if has_ca => options.ssl_mode(PgSslMode::VerifyCa),
        _ => options,
    };
    if has_ca && variable("SSL_CERT_FILE").is_none() {
        tracing::warn!(
            "the system's roots are trusted beside sslrootcert; to trust it alone, set SSL_CERT_FILE to it too"
        );
    }
    Ok(options)
}

fn check_parameter(name: &str, value: &str) -> Result<(), Failure> {
    if is_among(IGNORED, name) {
        tracing::warn!("{name} in --database-url has no effect");
    } else if is_among("sslmode ssl-mode", name) {
        check_mode(name, value)?;
    } else if !(is_among(OBEYED, name)
        || FILES.iter().any(|(names, _)| is_among(names, name))
        || name.starts_with("options["))
    {
        return Err(Failure::new(
            format!("--database-url has the parameter {name}, which is not supported"),
            "Remove it, or correct it: those for TLS are sslmode, sslrootcert, sslcert and sslkey.",
        ));
    }
    Ok(())
}

fn check_mode(name: &str, mode: &str) -> Result<(), Failure> {
    let remedy = "Write disable, allow, prefer, require, verify-ca or verify-full.";
    mode.parse::<PgSslMode>()
        .map(drop)
        .map_err(|_| Failure::new(format!("{name} is not a known mode"), remedy))
}

/// Whether the file is named at all. If it is, it must be readable.
fn check_file(url: &Url, names: &str, variable_name: &str) -> Result<bool, Failure> {
    let in_url = url.query_pairs().filter(|(name, _)| is_among(names, name)).last();
    let in_url = in_url.map(|(name, path)| (name.into_owned(), path.into_owned()));
    let Some((name, path)) =
        in_url.or_else(|| Some((variable_name.into(), variable(variable_name)?)))
    else {
        return Ok(false);
    };
    match std::fs::read(&path) {
        // sqlx also takes the PEM text itself.
        Err(error) if !path.contains("-----BEGIN") => Err(Failure::new(
            format!("cannot read {path}: {error}"),
            format!("Give {name} a readable PEM file."),
        )),
        _ => Ok(true),
    }
}

fn is_among(names: &str, name: &str) -> bool {
    names.split_whitespace().any(|known| known == name)
}

fn variable(name: &str) -> Option<String> {
    env::var(name).ok().filter(|value| !value.is_empty())
}
