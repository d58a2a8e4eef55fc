//! What tells one set of servers from another, whatever their addresses.

/// Derived from the word server's `installation_key`. It has no `Debug`, so that it is not logged.
#[derive(Clone, Copy)]
pub struct Installation {
    signing_key: [u8; blake3::KEY_LEN],
    name: [u8; 16],
}

impl Installation {
    pub fn from_key(key: &[u8; 32]) -> Self {
        Self {
            signing_key: blake3::derive_key("wordled resume token v2", key),
            name: first_half(blake3::derive_key("wordled installation name v1", key)),
        }
    }

    /// Public: the key cannot be had from it.
    pub fn name(&self) -> String {
        hex::encode(self.name)
    }

    pub fn sign(&self, message: &[u8]) -> [u8; 16] {
        first_half(blake3::keyed_hash(&self.signing_key, message).into())
    }

    pub fn has_signed(&self, message: &[u8], signature: &[u8]) -> bool {
        // Hashes are compared in constant time.
        blake3::hash(&self.sign(message)) == blake3::hash(signature)
    }
}

fn first_half(bytes: [u8; 32]) -> [u8; 16] {
    std::array::from_fn(|at| bytes[at])
}
