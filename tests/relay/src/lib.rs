//! What the two relay servers share.

use tonic::transport::server::{Router, TcpIncoming};

tonic::include_proto!("wordle.v1");

pub const DATE: &str = "2026-03-28";
pub const MIDNIGHT: prost_types::Timestamp =
    prost_types::Timestamp { seconds: 1_774_742_400, nanos: 0 };

/// Serves on a free port, with `TCP_NODELAY` as the only setting.
pub async fn serve(router: Router) -> Result<(), Box<dyn std::error::Error>> {
    let incoming = TcpIncoming::bind("127.0.0.1:0".parse()?)?.with_nodelay(Some(true));
    println!("listening on {}", incoming.local_addr()?);
    Ok(router.serve_with_incoming(incoming).await?)
}
