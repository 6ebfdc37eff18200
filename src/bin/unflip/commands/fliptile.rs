use crate::failure::{Status, note};
use crate::{Outcome, args, input, output, watch::Watch};
use unflip::{Answer, Solver, format::fliptile};

pub fn run(args: &args::Fliptile) -> Outcome {
    let puzzle = fliptile::read(&input::text(args.file.as_deref())?)?;
    let answer = Watch::start(args.limit).solve(&Solver::new(puzzle.rule().clone()), &puzzle)?;
    output::print(|out, _| fliptile::write(puzzle.rule(), &answer, out))?;
    let Answer::Unproven { presses, lower_bound } = answer else { return Ok(Status::Answered) };
    note(format_args!(
        "these {} flips are not proven to be the fewest; at least {lower_bound} are needed",
        presses.count()
    ));
    Ok(Status::Unproven)
}
