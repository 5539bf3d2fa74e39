//! The water, cell by cell. Cells are stored column by column.

use crate::stepper::{Cell, Solver, lesser};
use glam::Vec2;

/// The border's damping rises as the square of the way into it, up to what takes e to this power off a wave that
/// goes in and comes back.
const BORDER_NEPERS: f32 = 5.5;
/// A cell that is this far from the shore vouches for so many of the next.
const MOST_SKIPPED: f32 = 16.0;

#[derive(Clone, Copy)]
pub struct Grid {
    pub columns: usize,
    /// A multiple of 4.
    pub rows: usize,
    /// The low and the high corner of all but the border, whose depth this is.
    pub inner: [Vec2; 2],
    pub border: f32,
    /// The share of its height that a wave loses in a step.
    pub loss: f32,
}

/// The equation at one depth.
#[derive(Clone, Copy)]
pub struct Terms {
    pub stiffness: f32,
    pub restoring: f32,
    pub carry: f32,
    pub wavenumber: f32,
    pub group_speed: f32,
    /// Heights are read out this many times as high.
    pub gain: f32,
}

/// What walls and posts leave open.
pub struct Openings {
    /// Of each cell's face towards the next column, and of that towards the next row.
    pub faces: [Vec<f32>; 2],
    /// The water that each cell stands for, in cells.
    pub areas: Vec<f32>,
}

impl Openings {
    pub fn whole(count: usize) -> Self {
        Self { faces: [vec![1.0; count], vec![1.0; count]], areas: vec![1.0; count] }
    }
}

pub struct Medium {
    grid: Grid,
    /// How far each cell is into the border or the land; 0 for the basin's own water.
    outsides: Vec<f32>,
    openings: Openings,
    /// Each depth's, and which of them each cell has.
    terms: Vec<Terms>,
    kinds: Vec<u16>,
}

impl Medium {
    /// `from_shore` is negative on land. `depths` are in any unit that `terms_at` takes.
    pub fn new(
        grid: Grid,
        from_shore: &dyn Fn(Vec2) -> f32,
        mut depths: Vec<f32>,
        terms_at: &dyn Fn(f32) -> Terms,
        openings: Openings,
    ) -> Self {
        let (rows, [low, high]) = (grid.rows, grid.inner);
        let mut outsides = vec![0.0; depths.len()];
        for (column, outsides) in outsides.chunks_mut(rows).enumerate() {
            let mut skipped = 0.0_f32;
            for (row, outside) in outsides.iter_mut().enumerate() {
                let place = Vec2::new(column as f32, row as f32) + 0.5;
                skipped -= 1.0;
                if skipped <= 1.0 {
                    skipped = from_shore(place).min(MOST_SKIPPED);
                }
                let beyond = (low - place).max(place - high).max(Vec2::new(-skipped, 0.0));
                *outside = beyond.max_element();
            }
        }
        // A shoal that meets a bank runs on under it, or its edge would send waves back.
        for (depths, outsides) in depths.chunks_mut(rows).zip(outsides.chunks(rows)) {
            let mut wet = (0..rows).filter(|row| outsides[*row] == 0.0);
            if let (Some(first), Some(last)) = (wet.next(), wet.next_back()) {
                let (first_depth, last_depth) = (depths[first], depths[last]);
                depths[..first].fill(first_depth);
                depths[last..].fill(last_depth);
            }
        }
        // Depths are kept to about a part in 500, so that few need working out.
        let (mut terms, mut known) = (Vec::new(), vec![u16::MAX; 1 << 13]);
        let kinds = depths.iter().map(|depth| {
            let kind = &mut known[(depth.to_bits() >> 15) as usize % (1 << 13)];
            if *kind == u16::MAX {
                *kind = terms.len() as u16;
                terms.push(terms_at(*depth));
            }
            *kind
        });
        Self { grid, kinds: kinds.collect(), terms, outsides, openings }
    }

    pub fn terms(&self, index: usize) -> &Terms {
        &self.terms[usize::from(self.kinds[index])]
    }

    pub fn is_inside(&self, index: usize) -> bool {
        self.outsides[index] == 0.0
    }

    /// The weight of the face between a cell and the `next` along an axis, and what the current carries through it.
    pub fn face(&self, index: usize, next: usize, axis: usize) -> [f32; 2] {
        let (own, other) = (self.terms(index), self.terms(next));
        let carry = if axis == 0 { lesser(own.carry, other.carry) } else { 0.0 };
        let open = self.openings.faces[axis][index];
        [open * (0.5 * (own.stiffness + other.stiffness) - carry * carry), open * 0.5 * carry]
    }

    /// Each face between the basin's own water and the rest: its two cells in order, and its axis.
    pub fn rim(&self) -> Vec<([usize; 2], usize)> {
        let (rows, mut faces) = (self.grid.rows, Vec::new());
        for index in 0..self.outsides.len() - rows {
            for (axis, next) in [(0, index + rows), (1, index + 1)] {
                if self.is_inside(index) != self.is_inside(next) {
                    faces.push(([index, next], axis));
                }
            }
        }
        faces
    }

    /// `banks` are the cells, in order, whose face towards the next column the current does not pass.
    pub fn solver(&self, banks: &[usize]) -> Solver {
        let Grid { columns, rows, border, loss, .. } = self.grid;
        let (last, damping) = (columns * rows - 1, 1.5 * BORDER_NEPERS / border.powi(3));
        let mut banks = banks.iter().peekable();
        let cell = |index: usize| {
            let (terms, area) = (self.terms(index), self.openings.areas[index]);
            let [ahead, carry] = self.face(index, (index + rows).min(last), 0);
            let [above, _] = self.face(index, (index + 1).min(last), 1);
            let outside = lesser(self.outsides[index], border);
            Cell {
                area,
                damping: loss + damping * terms.group_speed * outside * outside,
                restoring: terms.restoring,
                faces: [ahead, if index % rows == rows - 1 { 0.0 } else { above }],
                carry: if banks.next_if_eq(&&index).is_some() { 0.0 } else { carry },
                is_inside: outside == 0.0,
                gain: if outside == 0.0 && area > 0.0 { terms.gain } else { 0.0 },
            }
        };
        Solver::new(rows, &Vec::from_iter((0..columns * rows).map(cell)))
    }
}
