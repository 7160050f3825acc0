//! `knight solve`: a built-in strategy as a bot.

use std::io::{self, BufRead, Read, Write};

use crate::error::{CommandError, notify};
use crate::wording::help;
use knight_core::grid::Window;
use knight_core::strategy::{Solver, SolverError, Strategy};
use knight_judge::prompt::{Prompt, ProtocolReader};
use knight_judge::protocol::MAX_LINE_BYTES;
use knight_session::message;
use knight_session::message::Message;
use knight_session::wording::errors::ToMessage;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(long, value_name = "NAME", default_value_t, help = help::strategy())]
    strategy: Strategy,
}

pub fn run(Arguments { strategy }: Arguments) -> Result<(), CommandError> {
    let mut input = io::stdin().lock();
    let mut output = io::stdout().lock();
    let mut reader = ProtocolReader::default();
    let mut solver = None;
    for number in 1_u64.. {
        let bad_line = |problem: Message| {
            CommandError::bad_input(message!(
                "command-bad-line",
                line = number.to_string(),
                problem = problem
            ))
        };
        let mut line = Vec::new();
        match input.by_ref().take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut line)? {
            0 => break,
            length if length > MAX_LINE_BYTES => {
                return Err(bad_line(message!("command-line-too-long", max = MAX_LINE_BYTES)));
            }
            _ => {}
        }
        let line = String::from_utf8(line).map_err(|_| bad_line(message!("command-not-utf-8")))?;
        // Some editors end a line with a carriage return alone.
        for line in line.split('\r') {
            let Some(prompt) = reader.read(line).map_err(|error| bad_line(error.to_message()))?
            else {
                continue;
            };
            match answer(&mut solver, strategy, prompt) {
                Ok(Window { x, y }) => writeln!(output, "{x} {y}")?,
                Err(error @ SolverError::Lost(_)) => {
                    notify(&error.to_message());
                    return Err(CommandError::Lost);
                }
                Err(error) => return Err(bad_line(error.to_message())),
            }
        }
    }
    reader.finish().map_err(CommandError::bad_input)
}

/// The protocol never names the variant, so the solver starts at the first hint, which reveals it.
fn answer(
    solver: &mut Option<Solver>,
    strategy: Strategy,
    Prompt { building, start, hint }: Prompt,
) -> Result<Window, SolverError> {
    match solver {
        Some(solver) => solver.next_move(hint),
        None => {
            solver.insert(Solver::new(hint.variant(), building, start, strategy)?).next_move(hint)
        }
    }
}
