//! Image files.

use crate::failure::Failure;
use std::io::{self, BufWriter, Write};
use std::path::Path;
use unflip::format::Picture;

/// Where an image is to go.
pub struct Image<'a> {
    path: &'a Path,
    is_png: bool,
}

impl<'a> Image<'a> {
    /// Checks the name and the folder now, so that no search is run in vain.
    pub fn new(path: &'a Path) -> Result<Self, Failure> {
        let image = match path.extension().map(|extension| extension.to_ascii_lowercase()) {
            Some(extension) if extension == "png" || extension == "svg" => {
                Self { path, is_png: extension == "png" }
            }
            _ => {
                return Err(Failure::Other(format!(
                    "cannot tell the format of {path:?}; end its name in .svg or .png"
                )));
            }
        };
        image.scratch(path).map_err(|error| image.failure(error))?;
        Ok(image)
    }

    /// Replaces the file only once the whole picture is written.
    pub fn save(&self, picture: &Picture) -> Result<(), Failure> {
        let write = || {
            // Through a link, it is the file linked to that is replaced.
            let path = self.path.canonicalize().unwrap_or_else(|_| self.path.into());
            let mut out = BufWriter::with_capacity(1 << 16, self.scratch(&path)?);
            if self.is_png { write_png(picture, &mut out) } else { picture.write_svg(&mut out) }?;
            let file = out.into_inner().map_err(io::IntoInnerError::into_error)?;
            match path.metadata() {
                Ok(old) if !old.is_file() => {
                    return Err(io::Error::other("it is not a regular file"));
                }
                Ok(old) => file.as_file().set_permissions(old.permissions())?,
                Err(_) => {}
            }
            file.as_file().sync_all()?;
            file.persist(path).map(drop).map_err(|error| error.error)
        };
        write().map_err(|error| self.failure(error))
    }

    /// A file beside `path` that is deleted unless it is kept.
    fn scratch(&self, path: &Path) -> io::Result<tempfile::NamedTempFile> {
        tempfile::Builder::new().make_in(path.parent().unwrap_or(Path::new(".")), |path| {
            std::fs::File::create_new(path)
        })
    }

    fn failure(&self, error: io::Error) -> Failure {
        Failure::Other(format!("cannot write {:?}: {error}", self.path))
    }
}

fn write_png(picture: &Picture, out: &mut impl Write) -> io::Result<()> {
    let (width, height) = picture.size();
    let mut encoder = png::Encoder::new(out, width as u32, height as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_depth(if picture.depth() == 1 { png::BitDepth::One } else { png::BitDepth::Eight });
    encoder.set_palette(picture.palette().as_flattened());
    // Large solutions are close to noise, which no effort would shrink.
    encoder.set_compression(if width * height > 1 << 22 {
        png::Compression::NoCompression
    } else {
        png::Compression::Balanced
    });
    let mut writer = encoder.write_header()?;
    let mut rows = writer.stream_writer_with_size(1 << 16)?;
    (0..height).try_for_each(|y| rows.write_all(&picture.row(y)))?;
    rows.finish()?;
    Ok(writer.finish()?)
}
