//! Finds a plan's columns among row labels, notes and blank margins.

use super::block::Row;
use super::cell::{self, Cell};
use super::{Fault, plural};

/// `rows` are exactly the plan's.
pub fn plan(rows: &[Row], side: usize) -> Result<Vec<u8>, Fault> {
    let width = rows[0].cells.len();
    let even = rows.iter().all(|row| row.cells.len() == width);
    let left = match if even { left_edges(rows, side) } else { Vec::new() }[..] {
        [left] => left,
        [] => {
            // Name the row that differs from most, or else the first.
            let mut widths: Vec<_> = rows.iter().map(|row| row.cells.len()).collect();
            widths.sort_unstable();
            let odd = rows.iter().position(|row| row.cells.len() != widths[side / 2]);
            let wrong = || rows.iter().position(|row| row.cells.len() != side);
            let at = odd.filter(|&at| rows[at].cells.len() != side).or_else(wrong).unwrap_or(0);
            let plots = plural(rows[at].cells.len(), "plot");
            return Err(Fault::at(
                rows[at].line,
                format!("row {} has {plots}, not {side}", at + 1),
            ));
        }
        _ => {
            let message = format!(
                "this is ambiguous: there are {width} columns, and it is unclear \
                which blank ones belong to the plan. Remove the others, or write 0 in empty plots"
            );
            return Err(Fault::at(rows[0].line, message));
        }
    };
    cell::plan(rows.iter().flat_map(|row| &row.cells[left..][..side]), side)
        .map_err(|(at, message)| Fault::at(rows[at / side].line, message))
}

/// The columns at which the plan could start, in rows of one width.
fn left_edges(rows: &[Row], side: usize) -> Vec<usize> {
    let width = rows[0].cells.len();
    if width <= side {
        return if width == side { vec![0] } else { Vec::new() };
    }
    let column = |at: usize| rows.iter().map(move |row| &row.cells[at]);
    let blank = |at| column(at).all(|cell| *cell == Cell::Blank);
    let notes = |at| column(at).all(|cell| *cell == Cell::Blank || cell.label().is_some());
    let first = (0..width).take_while(|&at| blank(at)).count();
    let end = width - (0..width).rev().take_while(|&at| notes(at)).count();

    let fills_a_plan = || end == first + side && is_full((first..end).flat_map(column));
    let labels = first < width
        && (column(first).all(|cell| cell.label().is_some())
            || counts_from(column(first), side).is_some() && !fills_a_plan());
    let edges = if labels { first + 1..first + 2 } else { 0..first + 1 };
    edges.filter(|left| (end..=width).contains(&(left + side))).collect()
}

pub fn is_full<'a>(mut cells: impl Iterator<Item = &'a Cell>) -> bool {
    cells.all(|cell| matches!(cell, Cell::Number(1..)))
}

/// The first number, if the cells count `side` steps up from 0 or from 1.
pub fn counts_from<'a>(cells: impl Iterator<Item = &'a Cell> + Clone, side: usize) -> Option<u8> {
    (0..=1).find(|&first| cells.clone().cloned().eq((first..first + side as u8).map(Cell::Number)))
}
