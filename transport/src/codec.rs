//! Small buffers for small messages.

use std::marker::PhantomData;

use prost::Message;
use tonic::codec::{BufferSettings, Codec};
use tonic_prost::{ProstDecoder, ProstEncoder};

/// A buffer grows to fit its message, so these are only where it starts.
const SENDING_BYTES: usize = 256;
const RECEIVING_BYTES: usize = 64;
/// Responses that are ready together are sent together, up to this size.
const BATCH_BYTES: usize = 4096;

/// The prost codec, without the two 8 KiB buffers that it would give every call.
#[derive(Debug, Default)]
pub struct SmallCodec<Sent, Received>(PhantomData<(Sent, Received)>);

impl<Sent, Received> Codec for SmallCodec<Sent, Received>
where
    Sent: Message + 'static,
    Received: Message + Default + 'static,
{
    type Encode = Sent;
    type Decode = Received;
    type Encoder = ProstEncoder<Sent>;
    type Decoder = ProstDecoder<Received>;

    fn encoder(&mut self) -> Self::Encoder {
        ProstEncoder::new(BufferSettings::new(SENDING_BYTES, BATCH_BYTES))
    }

    fn decoder(&mut self) -> Self::Decoder {
        ProstDecoder::new(BufferSettings::new(RECEIVING_BYTES, BATCH_BYTES))
    }
}
