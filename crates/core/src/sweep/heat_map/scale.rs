//! From a number of jumps to a colour.

/// Viridis, by Stéfan van der Walt and Nathaniel Smith, without its darkest tenth. Lightness
/// increases monotonically, so the scale works with any kind of colour blindness.
const STOPS: [[u8; 3]; 10] = [
    [0x48, 0x24, 0x75],
    [0x41, 0x44, 0x87],
    [0x35, 0x5f, 0x8d],
    [0x2a, 0x78, 0x8e],
    [0x21, 0x91, 0x8c],
    [0x22, 0xa8, 0x84],
    [0x44, 0xbf, 0x70],
    [0x7a, 0xd1, 0x51],
    [0xbd, 0xdf, 0x26],
    [0xfd, 0xe7, 0x25],
];

/// The luckiest 2% of games all get the darkest colour. Otherwise they would use half the scale.
const LUCKY_ONE_IN: u64 = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scale {
    /// Games of this many jumps or fewer get the darkest colour.
    pub least: u32,
    /// The most jumps of a game that was won.
    pub most: u32,
}

impl Scale {
    /// The scale for the games that were won, or `None` if there are none.
    pub fn fitting(histogram: &[u64], turns: u32) -> Option<Self> {
        let won = &histogram[..histogram.len().min(turns as usize + 1)];
        let most = won.iter().rposition(|bombs| *bombs > 0)?;
        let lucky = won.iter().sum::<u64>() / LUCKY_ONE_IN;
        let mut so_far = 0;
        let least = won.iter().position(|bombs| {
            so_far += bombs;
            so_far > lucky
        })?;
        Some(Self { least: least as u32, most: most as u32 })
    }

    pub fn colour(self, jumps: u32) -> [u8; 3] {
        let span = (self.most - self.least).max(1);
        let along = (jumps.clamp(self.least, self.most) - self.least) * (STOPS.len() as u32 - 1);
        let stop = (along / span) as usize;
        let past = along % span;
        let from = STOPS[stop];
        let to = STOPS[(stop + 1).min(STOPS.len() - 1)];
        std::array::from_fn(|channel| {
            let mixed = u32::from(from[channel]) * (span - past) + u32::from(to[channel]) * past;
            (mixed / span) as u8
        })
    }
}
