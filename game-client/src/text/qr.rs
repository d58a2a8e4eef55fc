//! A link as a QR code, for a phone's camera.

use qrcodegen::{QrCode, QrCodeEcc};

/// The blank modules around the code, which a scanner needs.
const MARGIN: i32 = 2;

/// Each row of modules, with `true` for a dark one. Empty if the text is too long.
pub fn qr_modules(text: &str) -> Vec<Vec<bool>> {
    let Ok(code) = QrCode::encode_text(text, QrCodeEcc::Low) else { return Vec::new() };
    let across = || -MARGIN..code.size() + MARGIN;
    across().map(|y| across().map(|x| code.get_module(x, y)).collect()).collect()
}

/// The light modules are drawn, which suits a dark terminal. Phones read the reverse as well.
pub fn qr_code(text: &str) -> String {
    let line = |rows: &[Vec<bool>]| {
        let is_dark = |row: usize, x: usize| rows.get(row).is_none_or(|row| row[x]);
        let block =
            |x| ['█', '▀', '▄', ' '][2 * usize::from(is_dark(0, x)) + usize::from(is_dark(1, x))];
        (0..rows[0].len()).map(block).collect::<String>()
    };
    qr_modules(text).chunks(2).map(line).collect::<Vec<_>>().join("\n")
}
