//! The exact methods, and the one place that chooses among them.

use super::columns::{self, Columns};
use super::lines::Lines;
use super::split::Split;
use super::table::Table;
use super::transform::Transform;
use super::{Geometry, Job, Part, gray};
use crate::error::Stopped;

pub enum Method {
    /// No exact method applies, or the one chosen ran out of memory.
    None,
    Gray(f64),
    Table(f64),
    Transform(Box<Transform>),
    Split(Box<Split>),
    Lines(Lines),
}

impl Method {
    pub fn choose(part: &Part, job: &Job) -> Result<Self, Stopped> {
        let cheaper = |a: Self, b: Self| if b.cost() < a.cost() { b } else { a };
        let mut method = Self::Gray(gray::cost(job.quiet));
        let moves = job.start.len() as f64;
        // Nothing else can so much as look at every move in less time.
        if method.cost() < columns::COST * moves {
            return Ok(method);
        }
        match part.geometry {
            Geometry::Lines { width } if job.start.ring().is_binary() => {
                method = cheaper(method, Lines::new(job, width).map_or(Self::None, Self::Lines));
            }
            // The table finds any one of the shortest solutions, not the first.
            Geometry::Plain { .. } => {}
            _ => method = cheaper(method, Self::Table(Table::cost(job.quiet, job.start))),
        }
        if !job.start.ring().is_binary()
            || job.quiet.len() > columns::MOST_PATTERNS
            || method.cost() < columns::COST * moves
        {
            return Ok(method);
        }
        // The split makes a transform of each class, so it pays only well past one block.
        let classes = (job.quiet.len() > 19).then(|| part.classes()).flatten();
        let columns = match &classes {
            Some(classes) => {
                let of_class = classes
                    .iter()
                    .map(|class| Columns::new(job.start, &job.quiet.rows, Some(class), job.poll));
                let classes = of_class.collect::<Result<Vec<_>, _>>()?;
                method = cheaper(
                    method,
                    Split::new(&classes).map_or(Self::None, |split| Self::Split(split.into())),
                );
                Columns::join(classes)
            }
            None => Columns::new(job.start, &job.quiet.rows, None, job.poll)?,
        };
        Ok(cheaper(
            method,
            Transform::new(&columns)
                .map_or(Self::None, |transform| Self::Transform(transform.into())),
        ))
    }

    /// The estimated nanoseconds on one thread.
    pub fn cost(&self) -> f64 {
        match self {
            Self::None => f64::INFINITY,
            Self::Gray(cost) | Self::Table(cost) => *cost,
            Self::Transform(transform) => transform.cost(),
            Self::Split(split) => split.cost(),
            Self::Lines(lines) => lines.cost(),
        }
    }

    /// Offers a shortest solution, unless it returns false.
    pub fn run(&self, part: &Part, job: &Job) -> Result<bool, Stopped> {
        match self {
            Self::None => return Ok(false),
            Self::Gray(_) => gray::search(job)?,
            Self::Table(_) => {
                if part.table.get().is_none() {
                    let table = Table::new(job.quiet, job.start.ring(), job.start.len(), job.poll)?;
                    part.table.get_or_init(|| table);
                }
                let presses = part.table.get().expect("set above").shortest(job.start);
                job.best.offer(&presses, presses.weight());
            }
            Self::Transform(transform) => {
                let report = |fraction| job.best.set_fraction(fraction);
                let offer = |choice: u64| job.offer_choice(choice.into());
                transform.lightest(job.best.count(), job.poll, &report, &offer)?;
            }
            Self::Split(split) => return split.search(job, crate::limits::LIST_ENTRIES),
            Self::Lines(lines) => lines.search(job)?,
        }
        Ok(true)
    }
}
