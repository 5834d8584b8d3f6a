//! The layout and the plants' names, from the flags. They hold for every file.

use crate::{beds::Beds, groups::Groups};
use valid_plan_core::Layout;
use valid_plan_reader::{Alphabet, wording::escape, wording::quote};

pub struct Setup<'a> {
    pub layout: Layout<'a>,
    /// The rows and columns between the lines of a drawing.
    pub frame: (usize, usize),
    /// What text calls each plant, after a dot for an empty plot.
    pub names: Vec<String>,
    pub group_names: &'a [String],
    pub alphabet: Alphabet<'a>,
}

impl<'a> Setup<'a> {
    pub fn new(
        beds: &'a Beds,
        diagonals: bool,
        groups: &'a Groups,
        plants: Option<&str>,
    ) -> Result<Self, String> {
        let side = beds.side();
        let (layout, frame) = match *beds {
            Beds::Rectangles(rows, columns) => (Layout::rectangles(rows, columns), (rows, columns)),
            Beds::Map(ref map, _) => (Layout::mapped(side, map), (side, side)),
        };
        let layout = layout.and_then(|layout| layout.with_groups(&groups.members));
        let layout = layout.expect("checked beds and groups").with_diagonals(diagonals);
        let listed = plants.map_or(Ok(Vec::new()), |list| plant_names(list, side))?;
        let bed_map = if let Beds::Map(_, labels) = beds { Some(labels) } else { None };
        let maps: Vec<_> = groups.maps.iter().chain(bed_map).map(Vec::as_slice).collect();
        let name =
            |plant: usize| listed.get(plant - 1).map_or(plant.to_string(), |name| escape(name));
        let names = [".".into()].into_iter().chain((1..=side).map(name)).collect();
        let alphabet = Alphabet::new(layout, &listed, &maps);
        Ok(Self { layout, frame, names, group_names: &groups.names, alphabet })
    }

    pub fn side(&self) -> usize {
        self.layout.side()
    }
}

/// Names between commas, or else a character for each plant.
fn plant_names(list: &str, side: usize) -> Result<Vec<String>, String> {
    let names: Vec<String> = match list.contains(',') || side == 1 {
        true => list.split(',').map(|name| name.trim().into()).collect(),
        false => list.trim().chars().map(String::from).collect(),
    };
    for (index, name) in names.iter().enumerate() {
        if name.trim().is_empty() {
            return Err(format!("plant {} has no name", index + 1));
        } else if names[..index].iter().any(|other| other.to_lowercase() == name.to_lowercase()) {
            return Err(format!("{} is listed twice", quote(name)));
        }
    }
    let count = names.len();
    let wrong_count = format!("this garden has {side} plants, not {count}; --beds sets its side");
    (count == side).then_some(names).ok_or(wrong_count)
}
