//! The formats of four online judges.

use std::io::{self, Read, Write};

use slidewise::{Board, Error, GoalName, Metric, Moves, Problem};

use crate::{
    arguments::{Arguments, Judge},
    cases::{Cases, Fault},
    failure::{Failure, tell},
    input, machine,
};

impl Judge {
    /// Answers each case as it is read, and stops at the first that is malformed.
    pub fn run(self, arguments: &Arguments, output: &mut impl Write) -> Result<(), Failure> {
        let (input, solver) = (input::open(arguments.file.as_deref())?, machine::solver(arguments));
        let failure = |place: &str, fault| match fault {
            Fault::Malformed(cause) => Error::InvalidBoard(format!("{place}{cause}")).into(),
            Fault::Unreadable(error) => Failure::Input(input.name.clone(), error),
        };
        let unplaced = |fault| failure("", fault);
        let mut cases = Cases::new(input.bytes, if self == Self::Uva10181 { 4 } else { 3 });
        let count =
            if self == Self::Poj1077 { None } else { Some(cases.count().map_err(unplaced)?) };
        let mut options = arguments.options();
        if matches!(self, Self::Poj1077 | Self::Uva652) {
            options.order = "udlr".parse()?;
        }

        for number in 1..=count.unwrap_or(u64::MAX) {
            if count.is_none() && !cases.has_more().map_err(unplaced)? {
                return Ok(());
            }
            let (start, goal) = self
                .read_case(&mut cases)
                .map_err(|fault| failure(&format!("case {number}, "), fault))?;
            // Asked first, because the error for an unsolvable board works out advice.
            let is_solvable = start.can_reach(&goal)?;
            let solve = || solver.solve(&Problem::new(start, goal, Metric::Moves)?, options);
            let moves = is_solvable.then(solve).transpose()?.map(|solution| solution.moves);
            self.write_answer(number, moves, output).map_err(Failure::Output)?;
            // No answer is held back while the command waits for input or for a long search.
            if self == Self::Uva10181 || cases.is_drained() {
                output.flush().map_err(Failure::Output)?;
            }
        }
        if !cases.is_drained() {
            tell("there is more input than the count says, and it was not read");
        }
        Ok(())
    }

    fn read_case(self, cases: &mut Cases<impl Read>) -> Result<(Board, Board), Fault> {
        let start = cases.board()?;
        let goal = match self {
            Self::Hdu3567 => cases.board()?,
            _ => GoalName::Standard.board(start.size()),
        };
        Ok((start, goal))
    }

    fn write_answer(
        self,
        number: u64,
        moves: Option<Moves>,
        output: &mut impl Write,
    ) -> io::Result<()> {
        if self == Self::Uva652 && number > 1 {
            writeln!(output)?;
        }
        match (self, moves) {
            (Self::Poj1077 | Self::Uva652, Some(moves)) => writeln!(output, "{moves}"),
            (Self::Poj1077 | Self::Uva652, None) => writeln!(output, "unsolvable"),
            (Self::Hdu3567, Some(moves)) => {
                writeln!(output, "Case {number}: {}\n{moves}", moves.len())
            }
            (Self::Hdu3567, None) => writeln!(output, "Case {number}: unsolvable\n"),
            (Self::Uva10181, Some(moves)) => {
                writeln!(output, "{}", moves.to_string().to_ascii_uppercase())
            }
            (Self::Uva10181, None) => writeln!(output, "This puzzle is not solvable."),
        }
    }
}
