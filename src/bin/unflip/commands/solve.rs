use crate::args::{self, Format};
use crate::failure::Status;
use crate::{Outcome, image::Image, input, output, watch::Watch};
use std::io::{self, Write};
use unflip::format::{self, Layout, Picture, Style};
use unflip::{Answer, Puzzle, Solver};

pub fn run(args: &args::Solve) -> Outcome {
    let image = args.image.as_deref().map(Image::new).transpose()?;
    let puzzle = input::puzzle(&args.puzzle)?;
    let solver = Solver::new(puzzle.rule().clone());
    let answer = Watch::start(args.limit).solve(&solver, &puzzle)?;
    let saved = image.map_or(Ok(()), |image| image.save(&Picture::new(&puzzle, &answer)));
    let printed = output::print(|out, style| write(args, style, &solver, &puzzle, &answer, out));
    saved?;
    printed?;
    Ok(Status::of(&answer))
}

#[inline]
pub fn write(
    args: &args::Solve,
    style: Style,
    solver: &Solver,
    puzzle: &Puzzle,
    answer: &Answer,
    out: &mut impl Write,
) -> io::Result<()> {
    match args.format {
        Format::Count => format::write_count(answer, out),
        Format::Json => format::write_json(answer, out),
        Format::Grid => format::write_grid(
            puzzle.rule(),
            answer,
            if args.each { Layout::OneLine } else { Layout::Lines },
            out,
        ),
        Format::Text => {
            let suspects = answer
                .presses()
                .is_none()
                .then(|| solver.suspects(puzzle.board()).ok())
                .flatten()
                .flatten();
            format::write_text(puzzle, answer, suspects.as_deref(), style, out)
        }
    }
}
