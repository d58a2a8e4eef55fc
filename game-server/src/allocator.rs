//! mimalloc, because a game makes some 250 short-lived allocations, most of them in tonic.

use std::time::Duration;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// mimalloc returns freed memory only while it is busy, so a quiet server has to ask.
pub async fn keep_returning_memory() {
    loop {
        tokio::time::sleep(Duration::from_secs(1)).await;
        mimalloc::collect(false);
    }
}
