//! Pages of boards take turns. A hundred boards cost the gateway and the game server far more than a
//! guess, which in a rush would otherwise wait behind all of those pages.

use std::time::Duration;

use axum::extract::Request;
use axum::middleware::Next;
use axum::response::Response;
use tokio::sync::Semaphore;
use tokio::time::timeout;

/// With fewer, too few would share each reading of the boards, and a rush would last longer.
const AT_ONCE: usize = 100;
/// Then a page goes ahead anyway, so that a slow game server does not make a queue as well.
const LONGEST_WAIT: Duration = Duration::from_secs(1);

static TURNS: Semaphore = Semaphore::const_new(AT_ONCE);

pub async fn in_turn(request: Request, next: Next) -> Response {
    let _turn = timeout(LONGEST_WAIT, TURNS.acquire()).await;
    next.run(request).await
}
