//! Any no-repeat rule, as a list of groups.

use crate::error::fits;
use crate::kernel::garden::{MAX_SIDE, all_plants};
use crate::kernel::words::lists;
use crate::{Error, flag};

/// A checked list of groups, for plans of one length. It knows no rows, columns or beds.
///
/// Each group names its plots by their numbers, in rising order, and then has `u16::MAX`. A plot
/// may be in any number of groups, or in none. The list or a group may be empty.
///
/// ```
/// use valid_plan_core::{Groups, flag};
///
/// const END: u16 = u16::MAX;
/// let groups = Groups::new(3, 4, &[0, 1, END, 1, 2, 3, END])?;
/// assert_eq!(groups.conflicts(&[1, 2, 1, 0], None)?, 0);
/// assert_eq!(groups.conflicts(&[1, 2, 0, 2], None)?, flag::EXTRA);
/// # Ok::<(), valid_plan_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Groups<'a> {
    plants: u8,
    length: u16,
    members: &'a [u16],
}

/// Ends a group. No plan is so long that this is the number of a plot.
pub(crate) const END: u16 = u16::MAX;

impl<'a> Groups<'a> {
    /// The groups in `members`, for plans of `length` plots with plants 1 to `plants`.
    ///
    /// # Errors
    /// [`Error::Plants`], [`Error::Plots`] or [`Error::Member`].
    #[inline(always)]
    pub fn new(plants: usize, length: usize, members: &'a [u16]) -> Result<Self, Error> {
        if !(1..=MAX_SIDE).contains(&plants) {
            return Err(Error::Plants(plants));
        }
        let Ok(length @ 1..) = u16::try_from(length) else { return Err(Error::Plots(length)) };
        // Adding 1 makes `END` 0. So it passes for a plot, and any plot may follow it.
        let is_member = |member: u16| member.wrapping_add(1) <= length;
        let rises = |before: u16, member: u16| before.wrapping_add(1) <= member;
        // With no early exit, hosts vectorise this.
        let is_good = members.split_last().is_none_or(|(&last, others)| {
            let pairs = others.iter().zip(&members[1..]);
            pairs.fold(last == END, |all, (&one, &next)| all & is_member(one) & rises(one, next))
        });
        if is_good {
            return Ok(Self { plants: plants as u8, length, members });
        }
        let pairs = [END].iter().chain(members).zip(members);
        let good = pairs.take_while(|&(&before, &one)| is_member(one) && rises(before, one));
        Err(Error::Member { index: good.count() })
    }

    /// Like [`conflicts`](crate::conflicts), with the flags `EXTRA` and `UNKNOWN_PLANT` only.
    ///
    /// # Errors
    /// [`Error::Length`], for `plots` or for `flags`. Nothing is written then.
    #[inline]
    pub fn conflicts(&self, plots: &[u8], flags: Option<&mut [u8]>) -> Result<u8, Error> {
        fits(plots, self.length.into())?;
        fits(flags.as_deref().unwrap_or(plots), self.length.into())?;
        let flags = flags.unwrap_or_default();
        let unknown = |plot: u8| if plot > self.plants { flag::UNKNOWN_PLANT } else { 0 };
        flags.iter_mut().zip(plots).for_each(|(flags, &plot)| *flags = unknown(plot));
        let list = lists::listed(self.members);
        let all = lists::flag_list::<{ flag::EXTRA }>(plots, self.plants, list, flags);
        Ok(all | unknown(plots.iter().fold(0, |largest, &plot| plot.max(largest))))
    }

    /// Like [`all_candidates`](crate::all_candidates). Overwrites `masks`.
    ///
    /// # Errors
    /// [`Error::Length`], for `plots` or for `masks`. Nothing is written then.
    #[inline]
    pub fn all_candidates(&self, plots: &[u8], masks: &mut [u64]) -> Result<(), Error> {
        fits(plots, self.length.into())?;
        fits(masks, self.length.into())?;
        masks.fill(all_plants(self.plants));
        lists::exclude(plots, lists::listed(self.members), masks);
        Ok(())
    }
}
