//! A layout's extra groups, as Python writes them and as core lists them.

use crate::convert;
use crate::errors::{is_malformed, shown, value_error};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;

const END_OF_GROUP: u16 = u16::MAX;

pub fn members(groups: &Bound<PyAny>, side: usize) -> PyResult<Vec<u16>> {
    let mut members = Vec::new();
    let all =
        groups.try_iter().map_err(|error| expected("groups", "a list of groups", groups, error))?;
    for (index, group) in all.enumerate() {
        groups.py().check_signals()?;
        let (name, group, start) = (format!("group {index}"), group?, members.len());
        for place in
            group.try_iter().map_err(|error| expected(&name, "a list of plots", &group, error))?
        {
            let place = place?;
            let not_a_place = |error| expected(&name, "a plot's (row, column)", &place, error);
            let [row, column]: [Bound<PyAny>; 2] = place.extract().map_err(not_a_place)?;
            let number = |value, what| match convert::count(value, &format!("{name}: {what}")) {
                Err(error) if error.is_instance_of::<PyTypeError>(place.py()) => {
                    Err(not_a_place(error))
                }
                result => result,
            };
            let (row, column) = (number(&row, "a row")?, number(&column, "a column")?);
            let refusal = |cause| value_error(format!("{name}: plot ({row}, {column}) is {cause}"));
            if row.max(column) >= side {
                return Err(refusal("outside the garden"));
            }
            let member = (row * side + column) as u16;
            match members[start..].binary_search(&member) {
                Ok(_) => return Err(refusal("listed twice")),
                Err(at) => members.insert(start + at, member),
            }
        }
        members.push(END_OF_GROUP);
    }
    Ok(members)
}

/// A clearer error in place of `error`, if that is about the `value`.
fn expected(name: &str, what: &str, value: &Bound<PyAny>, error: PyErr) -> PyErr {
    match is_malformed(value.py(), &error).then(|| shown(value)) {
        Some(Ok(value)) => PyTypeError::new_err(format!("{name}: expected {what}, not {value}")),
        Some(Err(other)) => other,
        None => error,
    }
}

pub fn places(members: &[u16], side: usize) -> Vec<Vec<(usize, usize)>> {
    let place = |&member: &u16| (usize::from(member) / side, usize::from(member) % side);
    let groups = members.split_inclusive(|&member| member == END_OF_GROUP);
    groups.map(|group| group[..group.len() - 1].iter().map(place).collect()).collect()
}
