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
        let flags = |a: usize| match usize::from(plots[a]) {
            0 => 0,
            plant if plant > self.side => 64,
            _ => (0..plots.len())
                .filter(|&b| b != a && plots[b] == plots[a])
                .fold(0, |flags, b| flags | self.shared(a, b)),
        };
        (0..plots.len()).map(flags).collect()
    }

    pub fn valid(&self, plots: &[u8]) -> bool {
        self.flags(plots).iter().all(|&flags| flags == 0)
    }

    /// The same answers for every plot, but quicker where few are planted.
    pub fn flags_and_candidates(&self, plots: &[u8]) -> (Vec<u8>, Vec<u64>) {
        let every_plant = (1..=self.side).map(|plant| 1 << plant).sum();
        let (mut flags, mut masks) = (vec![0; plots.len()], vec![every_plant; plots.len()]);
        for (a, &plant) in plots.iter().enumerate().filter(|&(_, &plant)| plant != 0) {
            if usize::from(plant) > self.side {
                flags[a] = 64;
                continue;
            }
            for b in (0..plots.len()).filter(|&b| b != a && self.shared(a, b) != 0) {
                masks[b] &= !(1_u64 << plant);
                flags[a] |= if plots[b] == plant { self.shared(a, b) } else { 0 };
            }
        }
        (flags, masks)
    }

    pub fn sharing(&self) -> Sharing {
        assert_eq!(self.side, 9);
        Sharing(
            (0..81)
                .map(|a| std::array::from_fn(|b| if a == b { 0 } else { self.shared(a, b) }))
                .collect(),
        )
    }

    pub fn candidates(&self, plots: &[u8], a: usize) -> u64 {
        let taken =
            |plant| (0..plots.len()).any(|b| plots[b] == plant && b != a && self.shared(a, b) != 0);
        (1..=self.side as u8).filter(|&plant| !taken(plant)).map(|plant| 1 << plant).sum()
    }
}

/// `Oracle::shared` for every pair of plots of a 9x9 garden, for tests that ask about millions.
pub struct Sharing(Vec<[u8; 81]>);

impl Sharing {
    pub fn flags_and_candidates(&self, plots: &[u8]) -> ([u8; 81], [u16; 81]) {
        let (mut flags, mut masks) = ([0; 81], [0x3fe; 81]);
        for (a, &plant) in plots.iter().enumerate().filter(|&(_, &plant)| plant != 0) {
            if plant > 9 {
                flags[a] = 64;
                continue;
            }
            for (b, &shared) in self.0[a].iter().enumerate().filter(|&(_, &shared)| shared != 0) {
                masks[b] &= !(1 << plant);
                flags[a] |= if plots[b] == plant { shared } else { 0 };
            }
        }
        (flags, masks)
    }
}
