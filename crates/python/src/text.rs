//! Reads plans that are written as text, with no need for the interpreter.

/// The number that a character stands for.
pub fn number(character: char) -> Option<usize> {
    if character == '.' { Some(0) } else { character.to_digit(36).map(|digit| digit as usize) }
}

/// Fills `plots` from UTF-8, if that is a plan. `convert::plan` says why it is not.
#[inline]
pub fn read(text: &[u8], side: usize, plots: &mut [u8]) -> bool {
    parse(text, plots) || read_trimmed(text, side, plots).is_some()
}

#[inline]
fn parse(text: &[u8], plots: &mut [u8]) -> bool {
    let Ok(plots) = <&mut [u8; 81]>::try_from(plots) else { return false };
    valid_plan_core::parse(text).map(|plan| plots.copy_from_slice(plan.as_flattened())).is_some()
}

fn read_trimmed(text: &[u8], side: usize, plots: &mut [u8]) -> Option<()> {
    if parse(text.trim_ascii(), plots) {
        return Some(());
    }
    let text = Some(str::from_utf8(text).ok()?.trim()).filter(|text| text.len() == plots.len())?;
    for (plot, byte) in plots.iter_mut().zip(text.bytes()) {
        *plot = number(byte.into()).filter(|&plant| plant <= side)? as u8;
    }
    Some(())
}
