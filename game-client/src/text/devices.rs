//! The list of a player's devices.

use super::format::{Format, json};
use crate::catalogue::Catalogue;
use crate::player::Device;
use crate::view::{device_name, device_use};

pub fn devices(devices: &[Device], format: Format) -> String {
    let line = |device: &Device| {
        let english = Catalogue::english();
        let (id, name, used) =
            (device.id, device_name(device, english), device_use(device, english));
        let line = match format {
            Format::Sentences => format!("Number {id}: {name}. {used}"),
            _ => format!("{id:>4}  {name:24}  {used}"),
        };
        line.trim_end().to_owned()
    };
    match format {
        Format::Json => json(&devices),
        _ => devices.iter().map(line).collect::<Vec<_>>().join("\n"),
    }
}
