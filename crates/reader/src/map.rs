//! Reads a map of beds or of groups, as a plan whose plants are the map's own labels.

use crate::plots::{Alphabet, cell::MOST_PLANTS};
use crate::{input::Input, message::fault::Fault, text::as_a_file};
use std::io::Read;

/// Several times what the largest garden needs.
const MOST_BYTES: usize = 100_000;
const NO_SQUARE: &str = "a map is a square with a label for each plot, at most 63 wide";

pub struct Map {
    pub side: usize,
    /// Row by row. A plot with no label has an empty one.
    pub labels: Vec<String>,
}

impl Map {
    /// With no `side`, the map's rows give it.
    pub fn read(source: impl Read + 'static, side: Option<usize>) -> Result<Self, Fault> {
        let (mut input, mut text) = (Input::new(source), String::new());
        while let Some(line) = input.line(false)? {
            text.extend([&line.text, "\n"]);
            if text.len() > MOST_BYTES {
                return Err(Fault::at(line.number, "this is too long for a map"));
            }
        }
        let lines: Vec<Vec<&str>> = text.lines().map(words).collect();
        let width = usual_width(&lines);
        let no_square = || Fault::whole_file(NO_SQUARE);
        let wanted = side.or(width).ok_or_else(no_square)?;
        Self::of_side(&text, &lines, wanted).map_err(|fault| {
            let other = width.filter(|&width| Self::of_side(&text, &lines, width).is_ok());
            let sides = |it| format!("this map has a side of {it}, and the garden one of {wanted}");
            // A message names no side that the lines do not bear out. A plan may follow the map.
            let height = lines.iter().filter(|words| !words.is_empty()).count();
            let is_sure =
                side.is_some() || (wanted.saturating_sub(2)..3 * wanted).contains(&height);
            other.map(sides).map_or(if is_sure { fault } else { no_square() }, Fault::whole_file)
        })
    }

    fn of_side(text: &str, lines: &[Vec<&str>], side: usize) -> Result<Self, Fault> {
        let names = names(text, lines, side);

        // A plan has 63 plants at most, and a map may have more labels. So one reading gives each
        // label's place among 63, and a second one says among which 63.
        let read = |number: fn(usize) -> usize| {
            let plants = (0..names.len()).map(|at| (names[at].into(), 1 + number(at) as u8));
            the_square(text, &Alphabet::with_names(side, plants.collect()))
        };
        let places = read(|at| at % MOST_PLANTS)?;
        let has_more = names.len() > MOST_PLANTS;
        let runs = if has_more { read(|at| at / MOST_PLANTS)? } else { vec![1; side * side] };
        let label = |(place, run): (u8, u8)| match place {
            0 => String::new(),
            _ => names[usize::from(run - 1) * MOST_PLANTS + usize::from(place - 1)].into(),
        };
        Ok(Self { side, labels: places.into_iter().zip(runs).map(label).collect() })
    }

    /// The different labels, in order.
    pub fn names(&self) -> Vec<&str> {
        in_order(self.labels.iter().map(String::as_str).collect())
    }
}

/// Each once: 9 comes before 10, and Z before AA. Dots are no label.
fn in_order(mut names: Vec<&str>) -> Vec<&str> {
    names.retain(|name| name.contains(char::is_alphanumeric));
    names.sort_by_key(|&name| (name.len(), name));
    names.dedup();
    names
}

fn words(line: &str) -> Vec<&str> {
    let line = line.split('#').next().unwrap_or("");
    line.split(|c: char| !c.is_alphanumeric() && c != '.').filter(|word| !word.is_empty()).collect()
}

/// The side of the square that most plots of these lines are in, as words or as characters.
fn usual_width(lines: &[Vec<&str>]) -> Option<usize> {
    let widths = Vec::from_iter(lines.iter().map(|l| [l.len(), l.concat().chars().count()]));
    let rows = |side: usize| match widths.iter().any(|line| line.contains(&(side * side))) {
        true => side,
        false => widths.iter().filter(|line| line.contains(&side)).count().min(side),
    };
    (1..=MOST_PLANTS).filter(|&side| 2 * rows(side) >= side).max_by_key(|&side| side * rows(side))
}

/// What may be a label.
///
/// | `AAA BBB CCC`, `.AAA.BBB.`   | each character, since they are a row's worth |
/// | `10 10 11`, `,north,north,,` | each word                                    |
/// | `Windows,,,,,,,,`            | nothing: a long word, alone and only here    |
fn names<'a>(text: &str, lines: &[Vec<&'a str>], side: usize) -> Vec<&'a str> {
    let mut names = Vec::new();
    for (line, words) in text.lines().zip(lines) {
        let characters = || words.iter().flat_map(|word| word.split_inclusive(|_| true));
        let is_phrase =
            |two: &[&str]| two[0].len() != two[1].len() && line.contains(&two.join(" "));
        if [side, side * side].contains(&characters().count()) && !words.windows(2).any(is_phrase) {
            names.extend(characters());
        }
        let is_long = |word: &str| word.len() > 2 && word.starts_with(char::is_alphabetic);
        let is_title = words.len() == 1 && is_long(words[0]) && text.matches(words[0]).count() == 1;
        names.extend(words.iter().filter(|_| !is_title));
    }
    in_order(names).into_iter().take(MOST_PLANTS * MOST_PLANTS).collect()
}

fn the_square(text: &str, alphabet: &Alphabet) -> Result<Vec<u8>, Fault> {
    let mut found = as_a_file(&mut Input::of_text(text.into()), alphabet, 0);
    let no_map = format!("this is no map of {0} by {0} plots", alphabet.side);
    found.sort_by_key(|(_, square)| square.is_err());
    match &found[..] {
        [] => Err(Fault::whole_file(no_map)),
        [(_, Ok(square))] => Ok(square.clone()),
        [(_, Ok(_)), (line, _), ..] => {
            Err(Fault::at(*line, "this is more than the map: save that alone"))
        }
        // What follows a semicolon is advice for plans.
        [(line, Err(cause)), ..] => {
            let cause = cause.split("; ").next().unwrap_or("").replace("this plan", "it");
            Err(Fault::at(*line, no_map + ": " + &cause.replace("among --plants", "a label")))
        }
    }
}
