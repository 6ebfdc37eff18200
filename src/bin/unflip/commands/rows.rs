use crate::failure::{Failure, Status};
use crate::pipeline::{self, Turn, Worker};
use crate::{Outcome, args, input::Input, output};
use unflip::format::Style;
use unflip::rows::{Method, Rows, RowsError};

pub fn run(args: &args::Rows) -> Outcome {
    let method = match args.method {
        args::Method::Chase => Method::Chase,
        args::Method::Bfs => Method::Bfs,
    };
    let rows = Rows::new(method, args.flips);
    pipeline::run(Input::open(args.file.as_deref())?, output::stream(Style::Plain), || {
        rows.clone()
    });
    Ok(Status::Answered)
}

impl Worker for Rows {
    fn is_boundary(&self, _: &[u8]) -> bool {
        true
    }

    fn feed(&mut self, text: &[u8], out: &mut Turn) -> Result<(), Failure> {
        Ok(Rows::feed(self, text, out)?)
    }

    fn finish(&mut self, out: &mut Turn) -> Result<(), Failure> {
        Ok(Rows::finish(self, out)?)
    }
}

impl From<RowsError> for Failure {
    fn from(error: RowsError) -> Self {
        match error {
            RowsError::Text(error) => error.into(),
            RowsError::Write(error) => error.into(),
        }
    }
}
