//! What a null means. That depends only on what holds the plan, and not on its library or its type.

/// What holds a plan.
#[derive(Clone, Copy, PartialEq)]
pub enum Holder {
    /// A list, or a NumPy array of plots. Its owner wrote each `None`, and meant an empty plot.
    List,
    /// A column with a plan in each item, which a join or a failed cast may have left without one.
    Column,
    /// A table with a plot in each cell, where a null may be the rest of a line that was cut short.
    Table,
    /// A Series or an Arrow array that is itself one plan, as a row taken from a table is.
    Row,
}

/// Counts the plots of one plan that hold nothing.
pub struct Blanks {
    pub holder: Holder,
    count: usize,
}

impl Holder {
    /// The names are those that `holder_of` in `_values.py` gives.
    pub fn named(name: &str) -> Self {
        match name {
            "column" => Self::Column,
            "table" => Self::Table,
            _ => Self::List,
        }
    }
}

impl Blanks {
    pub fn new(holder: Holder) -> Self {
        Self { holder, count: 0 }
    }

    /// The plot that a null stands for, if any.
    pub fn null(&mut self) -> Option<usize> {
        self.count += 1;
        (self.holder != Holder::Table).then_some(0)
    }

    /// The plot that an empty string stands for. Some CSV readers make a row of these from a line
    /// of commas, where others make nulls.
    pub fn empty_text(&mut self) -> Option<usize> {
        self.count += usize::from(matches!(self.holder, Holder::Table | Holder::Row));
        Some(0)
    }

    /// Whether the plan, of which all plots have been read, is missing and not merely empty.
    pub fn is_missing(&self, area: usize) -> bool {
        self.holder != Holder::List && self.count == area
    }
}
