//! The beds that `--beds` or `--bed-map` gives.

use std::{fs::File, path::Path};
use valid_plan_core::{Error, Layout};
use valid_plan_reader::{Fault, Map, wording::quote};

/// Beds that core has accepted.
#[derive(Clone)]
pub enum Beds {
    Rectangles(usize, usize),
    /// Each plot's bed, and its label in the file.
    Map(Vec<u8>, Vec<String>),
}

impl Beds {
    pub fn parse(text: &str) -> Result<Self, String> {
        let numbers = |(rows, columns): (&str, &str)| rows.parse().ok().zip(columns.parse().ok());
        let (rows, columns) = (text.split_once(['x', 'X']).and_then(numbers))
            .ok_or("give a bed's rows and columns, such as 2x3")?;
        Layout::rectangles(rows, columns).map_err(|error| error.to_string())?;
        Ok(Self::Rectangles(rows, columns))
    }

    pub fn side(&self) -> usize {
        match self {
            Self::Rectangles(rows, columns) => rows * columns,
            Self::Map(map, _) => map.len().isqrt(),
        }
    }

    /// Reads a label for each plot. Beds are numbered in the order of their labels.
    pub fn read(path: &Path) -> Result<Self, Fault> {
        let square = Map::read(File::open(path)?, None)?;
        let (side, names) = (square.side, square.names());
        let number = |label| names.iter().position(|name| name == label).unwrap_or(0) as u8;
        let map: Vec<u8> = square.labels.iter().map(number).collect();
        Err(Fault::whole_file(match Layout::mapped(side, &map) {
            _ if square.labels.contains(&String::new()) => {
                "some plot of this map has no bed".into()
            }
            _ if names.len() != side => format!("this map has {} beds, not {side}", names.len()),
            Err(Error::BedSize { bed, plots }) => {
                format!("bed {} has {plots} plots, not {side}", quote(names[bed]))
            }
            Err(error) => error.to_string(),
            Ok(_) => return Ok(Self::Map(map, square.labels)),
        }))
    }
}
