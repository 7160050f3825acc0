/// Something that does not lose a game here, but may on CodinGame. Each holds the turn in which it
/// first happened, from 1, and what the bot printed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Warning {
    /// A second jump in one turn, which is played in the next.
    ExtraLine { turn: usize, answer: String, extra: String },
    /// A tab between the numbers, which nobody is known to have tried on CodinGame.
    Tab { turn: usize, line: String },
}
