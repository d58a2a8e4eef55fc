//! mimalloc, because glibc's allocator keeps the memory of a busy day that is over. It also saves
//! nearly a tenth of the CPU for a game.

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
