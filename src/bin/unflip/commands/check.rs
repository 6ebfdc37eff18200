use crate::failure::Status;
use crate::{Outcome, args, input, output, watch::Watch};
use unflip::{Solver, check, format};

pub fn run(args: &args::Check) -> Outcome {
    let puzzle = input::puzzle(&args.puzzle)?;
    let rule = puzzle.rule();
    let (presses, count) = format::read_presses(rule, &args.presses)?;
    let (end, reached) =
        (check::replay(rule, puzzle.board(), &presses), check::solves(&puzzle, &presses));
    let best = Watch::start(args.limit).solve(&Solver::new(rule.clone()), &puzzle)?;
    output::print(|out, style| {
        format::write_replay(rule, count, &end, reached, &best, style, out)
    })?;
    Ok(if reached { Status::Answered } else { Status::Unsolved })
}
