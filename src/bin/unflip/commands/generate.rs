use crate::failure::{Failure, Status};
use crate::{Outcome, args, input, output, watch::Watch};
use std::hash::{BuildHasher, RandomState};
use std::io::Write;
use unflip::{Error, Request, format};

pub fn run(args: &args::Generate) -> Outcome {
    let rule = input::rule(&args.puzzle)?;
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
    let watch = Watch::start(args.limit);
    let boards =
        unflip::generate(&rule, Request { count: args.count, par: args.par, seed }, &|progress| {
            watch.hook(progress)
        });
    drop(watch);
    let boards = boards.map_err(|error| match error {
        Error::Stopped => Failure::Other(
            "stopped at the time limit or by Ctrl-C, unable to tell whether so many such boards exist; \
             raise --time-limit, or ask for a lower par or fewer boards"
                .into(),
        ),
        error => error.into(),
    })?;
    output::print(|out, _| {
        boards.iter().try_for_each(|board| writeln!(out, "{}", format::board_line(&rule, board)))
    })?;
    Ok(Status::Answered)
}
