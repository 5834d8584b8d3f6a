//! Finds the plans in a block, among headers, row labels and blank margins.
//!
//! Where two readings are possible, it takes neither.

use super::block::Row;
use super::cell::{self, Cell};
use super::fault::{other_side, wrong_length};
use super::line::Form;
use super::{Batch, Fault, plural};

pub fn read(rows: &[Row], side: usize, batch: &mut Batch) {
    match without_header(rows, side).and_then(|rows| split(rows, side)) {
        Ok(plans) => plans.into_iter().for_each(|rows| batch.push(rows[0].line, plan(rows, side))),
        Err(message) => batch.fault(Fault::at(rows[0].line, message)),
    }
}

fn is_blank(row: &Row) -> bool {
    row.cells.iter().all(|cell| *cell == Cell::Blank)
}

fn is_full<'a>(mut cells: impl Iterator<Item = &'a Cell>) -> bool {
    cells.all(|cell| matches!(cell, Cell::Number(1..)))
}

/// The first number, if the cells count `side` steps up from 0 or from 1.
fn counts_from<'a>(cells: impl Iterator<Item = &'a Cell> + Clone, side: usize) -> Option<u8> {
    (0..=1).find(|&first| cells.clone().cloned().eq((first..first + side as u8).map(Cell::Number)))
}

/// Drops a row of column numbers.
fn without_header(rows: &[Row], side: usize) -> Result<&[Row], String> {
    let top = rows.iter().take_while(|row| is_blank(row)).count();
    let Some((head, rest)) = rows[top..].split_first() else { return Ok(rows) };
    let numbers = head.cells.iter().filter(|&cell| *cell != Cell::Blank && cell.label().is_none());
    let Some(first) = counts_from(numbers, side).filter(|_| head.form != Form::Packed) else {
        return Ok(rows);
    };
    let cells = || rest.iter().flat_map(|row| &row.cells);
    let Some(last) = rest.last() else { return Ok(if top == 0 { rest } else { rows }) };
    // No row of this plan would write a 0 where the others are blank, or lack their label.
    let labelled =
        last.cells.len() > side && matches!(last.cells[0], Cell::Number(_) | Cell::Other(_));
    let unlike_a_row = first == 0 && cells().any(|cell| *cell == Cell::Blank)
        || labelled && (head.cells.len() == side || !matches!(head.cells[0], Cell::Number(_)));
    if unlike_a_row || rest.len() == side && !is_blank(last) && (first == 0 || !is_full(cells())) {
        Ok(rest)
    } else if rest.len() == side {
        Err(format!(
            "this is ambiguous: of {} rows, the first may be a header or a row of the \
            plan. Remove the header, or use letters in it",
            side + 1
        ))
    } else {
        Ok(rows)
    }
}

/// Cuts a block into plans of `side` rows.
fn split(rows: &[Row], side: usize) -> Result<Vec<&[Row]>, String> {
    let bands: Vec<_> = rows.chunk_by(|_, next| !next.follows_gap).map(<[Row]>::len).collect();
    let even =
        bands.len() < 2 || bands.iter().all(|&band| band == bands[0] && side.is_multiple_of(band));
    let planted: Vec<_> = rows.split(is_blank).filter(|run| !run.is_empty()).collect();
    let (count, any_blank) = (rows.len(), rows.iter().any(is_blank));
    let width = rows.first().map_or(0, |row| row.cells.len());

    if even
        && (count == side || count.is_multiple_of(side) && !any_blank)
        && (width != count || count == side)
    {
        return Ok(rows.chunks(side).collect());
    }
    if planted.is_empty() && count < side {
        return Ok(Vec::new()); // Blank rows between titles.
    }
    if even && any_blank && count > side {
        if !planted.is_empty() && planted.iter().all(|run| run.len() == side) {
            return Ok(planted);
        }
        // Blank rows at the edges are margins, if just one choice of `side` rows has the rest.
        let above = rows.iter().take_while(|row| is_blank(row)).count();
        let below = rows.iter().rev().take_while(|row| is_blank(row)).count();
        let (earliest, latest) = ((count - below).saturating_sub(side), above.min(count - side));
        if earliest == latest {
            return Ok(vec![&rows[latest..][..side]]);
        }
        return Err(format!(
            "this is ambiguous: there are {count} rows, and it is unclear which \
            blank ones belong to a plan. Remove the others, or write 0 in empty plots"
        ));
    }
    let lines = match (rows[0].line, rows[count - 1].line) {
        (first, last) if first == last => format!("line {first}"),
        (first, last) => format!("lines {first} to {last}"),
    };
    Err(match count {
        1 if width > side + 1 => wrong_length(width, side),
        4.. if width != side
            && count.is_multiple_of(width)
            && rows.iter().all(|row| row.cells.len() == width) =>
        {
            other_side(width)
        }
        _ if count.is_multiple_of(side) => {
            format!("this is ambiguous: uneven gaps in {lines} may set different plans apart")
        }
        _ if count > 2 * side - 2 => {
            format!(
                "{lines} have {count} rows, not a multiple of {side}, and nothing shows where each plan ends"
            )
        }
        _ => format!("this plan has {}, not {side} ({lines})", plural(count, "row")),
    })
}

fn plan(rows: &[Row], side: usize) -> Result<Vec<u8>, Fault> {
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
