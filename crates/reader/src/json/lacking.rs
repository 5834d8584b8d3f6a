//! Counts the records that lack a key which `--field` wants.

/// The records are the outermost members that are two or more, and all objects. So a list inside a
/// line of JSON Lines has none of its own.
#[derive(Default)]
pub struct Lacking {
    /// A bit for each wanted name that is a key somewhere inside.
    pub names: u64,
    records: u64,
    has_other_members: bool,
    /// How many of the names each record has, and what the members lack within themselves, summed.
    present: u64,
    inside: u64,
}

impl Lacking {
    pub fn add(&mut self, member: Self, is_record: bool) {
        self.names |= member.names;
        self.records += u64::from(is_record);
        self.has_other_members |= !is_record;
        self.present += u64::from(member.names.count_ones());
        self.inside += member.count();
    }

    pub fn count(&self) -> u64 {
        let has_records = self.records > 1 && !self.has_other_members;
        let expected = self.records * u64::from(self.names.count_ones());
        if has_records { expected - self.present } else { self.inside }
    }
}
