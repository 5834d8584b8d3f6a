//! The rule as plainly as it can be said. It shares no code with the library.

pub struct Oracle {
    pub side: usize,
    pub beds: Vec<u8>,
    pub diagonals: bool,
}

impl Oracle {
    pub fn rectangles(rows: usize, columns: usize) -> Self {
        let side = rows * columns;
        let bed = |plot| plot / side / rows * (side / columns) + plot % side / columns;
        Self {
            side,
            beds: (0..side * side).map(|plot| bed(plot) as u8).collect(),
            diagonals: false,
        }
    }

    /// The flags of the groups that two different plots share.
    pub fn shared(&self, a: usize, b: usize) -> u8 {
        let ((ar, ac), (br, bc)) = (self.place(a), self.place(b));
        let falling = ar == ac && br == bc;
        let rising = ar + ac == self.side - 1 && br + bc == self.side - 1;
        u8::from(ar == br)
            + 2 * u8::from(ac == bc)
            + 4 * u8::from(self.beds[a] == self.beds[b])
            + 8 * u8::from(self.diagonals && (falling || rising))
    }

    pub fn place(&self, plot: usize) -> (usize, usize) {
        (plot / self.side, plot % self.side)
    }

    pub fn flags(&self, plots: &[u8]) -> Vec<u8> {
        self.flags_and_candidates(plots).0
    }

    pub fn valid(&self, plots: &[u8]) -> bool {
        self.flags(plots).iter().all(|&flags| flags == 0)
    }

    pub fn flags_and_candidates(&self, plots: &[u8]) -> (Vec<u8>, Vec<u64>) {
        flags_and_candidates(self.side, plots, |a, b| self.shared(a, b))
    }

    pub fn candidates(&self, plots: &[u8], a: usize) -> u64 {
        let taken =
            |plant| (0..plots.len()).any(|b| plots[b] == plant && b != a && self.shared(a, b) != 0);
        (1..=self.side as u8).filter(|&plant| !taken(plant)).map(|plant| 1 << plant).sum()
    }
}

/// `shared` gives the flags of the groups that two different plots share. A test that asks about
/// millions of plans looks those up in a table.
pub fn flags_and_candidates(
    side: usize,
    plots: &[u8],
    shared: impl Fn(usize, usize) -> u8,
) -> (Vec<u8>, Vec<u64>) {
    let every_plant = (1..=side).map(|plant| 1 << plant).sum();
    let (mut flags, mut masks) = (vec![0; plots.len()], vec![every_plant; plots.len()]);
    for (a, &plant) in plots.iter().enumerate().filter(|&(_, &plant)| plant != 0) {
        if usize::from(plant) > side {
            flags[a] = 64;
            continue;
        }
        for b in (0..plots.len()).filter(|&b| b != a && shared(a, b) != 0) {
            masks[b] &= !(1_u64 << plant);
            flags[a] |= if plots[b] == plant { shared(a, b) } else { 0 };
        }
    }
    (flags, masks)
}
