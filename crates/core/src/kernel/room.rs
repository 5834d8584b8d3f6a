//! Room on the stack for a tray's plots. To zero it first would make a batch take a sixth longer.

use super::vector::{Tray, garden_tray::sixteen_plots};
use super::{TRAY, WIDEST_IN_A_TRAY};
use core::mem::MaybeUninit;

/// An item for each plot, with a lane for each plan of a tray.
pub type Room = [MaybeUninit<[u8; TRAY]>];
type Borrower<'a> = &'a mut dyn FnMut(&mut Room) -> Option<()>;

/// Lends room for `area` plots, or declines. Each size has its own frame, so that a small garden
/// takes little stack.
pub fn lend(area: usize, code: Borrower) -> Option<()> {
    #[inline(never)]
    fn of<const AREA: usize>(area: usize, code: Borrower) -> Option<()> {
        #[repr(align(32))] // No vector then straddles two cache lines.
        struct Aligned<T>(T);
        code(Aligned([MaybeUninit::uninit(); AREA]).0.get_mut(..area)?)
    }
    match area {
        ..=81 => of::<81>(area, code),
        82..=256 => of::<256>(area, code),
        _ => of::<{ WIDEST_IN_A_TRAY.pow(2) }>(area, code),
    }
}

/// Fills the room with a tray of plans, sixteen plots at a time. The last sixteen start early, to fit.
#[inline(always)]
pub fn transposed<'a, V: Tray>(room: &'a mut Room, plans: &[u8]) -> Option<&'a [[u8; TRAY]]> {
    let (area, plans) = (room.len(), plans.get(..TRAY * room.len())?);
    let last = area.checked_sub(16)?;
    for start in (0..area).step_by(16).map(|start| start.min(last)) {
        let plots = sixteen_plots::<V>(plans, area, start);
        for (room, plots) in room[start..][..16].iter_mut().zip(plots) {
            room.write(plots.lanes());
        }
    }
    // SAFETY: the loop has written every item.
    Some(unsafe { &*(&raw const *room as *const [[u8; TRAY]]) })
}
