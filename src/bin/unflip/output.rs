//! Standard output.

use anstream::{AutoStream, ColorChoice};
use std::io::{self, BufWriter, Write};
use unflip::format::Style;

pub type Output = BufWriter<Box<dyn Write>>;

/// Colour on a terminal, unless the user's settings say otherwise.
pub fn style() -> Style {
    if AutoStream::choice(&io::stdout()) == ColorChoice::Never {
        Style::Plain
    } else {
        Style::Colour
    }
}

/// Standard output, ready for text in that style.
pub fn stream(style: Style) -> Box<dyn Write + Send> {
    match style {
        Style::Plain => Box::new(io::stdout()),
        Style::Colour => Box::new(AutoStream::always(io::stdout())),
    }
}

/// Lets `write` fill standard output, and flushes it.
pub fn print(write: impl FnOnce(&mut Output, Style) -> io::Result<()>) -> io::Result<()> {
    let style = style();
    let mut out: Output = BufWriter::with_capacity(1 << 16, stream(style));
    write(&mut out, style)?;
    out.flush()
}
