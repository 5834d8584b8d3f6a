//! Finds each plan's rows in a block, among headers and blank margins.
//!
//! Where two readings are possible, it takes neither.

use super::block::Row;
use super::cell::Cell;
use super::columns::{counts_from, is_full, plan};
use super::fault::{other_side, wrong_length};
use super::line::Form;
use super::{Batch, Fault, plural};

pub fn read(rows: &[Row], side: usize, batch: &mut Batch) {
    match without_header(rows, side) {
        Ok(rows) => match without_spacers(rows, side) {
            Some(blocks) => blocks.iter().for_each(|rows| plans(rows, side, batch)),
            None => plans(rows, side, batch),
        },
        Err(message) => batch.fault(Fault::at(rows[0].line, message)),
    }
}

fn plans(rows: &[Row], side: usize, batch: &mut Batch) {
    match split(rows, side) {
        Ok(plans) => plans.into_iter().for_each(|rows| batch.push(rows[0].line, plan(rows, side))),
        Err(message) => batch.fault(Fault::at(rows[0].line, message)),
    }
}

/// In a sheet that writes its empty plots out, blank rows and columns are no part of a plan.
/// Returns the blocks that are left without them, if this is such a sheet.
fn without_spacers(rows: &[Row], side: usize) -> Option<Vec<Vec<Row>>> {
    // The first cell may hold a title, such as the plan's number.
    let is_spacer =
        |row: &Row| side > 2 && row.cells.iter().skip(1).all(|cell| *cell == Cell::Blank);
    let body: Vec<_> = rows.iter().filter(|row| !is_spacer(row)).collect();
    let blanks = |row: &Row| row.cells.iter().map(|cell| *cell == Cell::Blank).collect::<Vec<_>>();
    let pattern = blanks(body.get(side / 2)?);
    let plots = || body.iter().flat_map(|row| row.cells.iter().skip(1));
    if body.len() == rows.len() && !pattern.contains(&true)
        || body.iter().any(|row| blanks(row) != pattern)
        || !plots().any(|cell| matches!(cell, Cell::Number(0) | Cell::Mark(_)))
    {
        return None;
    }
    let trimmed = |row: &Row| {
        let cells = row.cells.iter().filter(|&cell| *cell != Cell::Blank).cloned().collect();
        Row { cells, ..*row }
    };
    let runs = rows.split(is_spacer).map(|run| run.iter().map(trimmed).collect::<Vec<_>>());
    let runs: Vec<_> = runs.filter(|run| !run.is_empty()).collect();
    let are_bands = body.len() == side && runs.iter().all(|run| run.len() == runs[0].len());
    Some(if are_bands { vec![runs.into_iter().flatten().collect()] } else { runs })
}

pub fn is_blank(row: &Row) -> bool {
    row.cells.iter().all(|cell| *cell == Cell::Blank)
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
