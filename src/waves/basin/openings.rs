//! How much of each cell, and of each face between two cells, the walls and posts leave open.

use crate::layout::{Fittings, Post, Wall};
use crate::math::Lattice;
use glam::{DVec2, Vec2, Vec2Swizzles};
use kawanami_solver::Openings;

/// Moves a wall off the centres of cells, where rounding could put a cell on both its sides.
const OFF_CENTRE: DVec2 = DVec2::new(1e-6, 3.7e-7);

/// The grid cannot follow the water round a tip, so a wall acts as if it were this many cells longer.
const TIP_REACH: f64 = 0.35;
/// That of the way round a tip's last face, over the face's own. A face that is half open hinders less than half.
const TIP_RESISTANCE: f32 = 1.4;

/// What a cell beside a wall lacks for water that flows along the wall, and that flow's share in each axis.
struct Loss {
    cell: usize,
    amount: f32,
    shares: Vec2,
}

pub fn openings(fittings: &Fittings, lattice: &Lattice) -> Openings {
    let mut openings = Openings::whole(lattice.count());
    let mut losses = Vec::new();
    for wall in &fittings.walls {
        let ends = sealed(wall, fittings, lattice).map(|end| lattice.cells_of(end) + OFF_CENTRE);
        (0..2).for_each(|axis| cut(&mut openings, ends, axis, lattice, &mut losses));
    }
    losses.iter().for_each(|loss| make_good(&mut openings, loss, lattice));
    fittings.posts.iter().for_each(|post| fill(&mut openings, post, lattice));
    openings
}

/// Closes the faces along `axis` between the cells that a wall parts. The wall seldom lies just on them, so each
/// cell's area is made to reach it.
fn cut(openings: &mut Openings, ends: [DVec2; 2], axis: usize, lattice: &Lattice, losses: &mut Vec<Loss>) {
    // From here on, x is along `axis`.
    let turned = |pair: DVec2| if axis == 0 { pair } else { pair.yx() };
    let ([from, to], size, strides) = (ends.map(turned), turned(lattice.size.as_dvec2()), lattice.strides());
    let (way, length) = (to - from).normalize_and_length();
    let (first, last) = ((from.y.min(to.y) - 1.0).max(1.0), (from.y.max(to.y) + 1.0).min(size.y - 2.0));
    for line in first as usize..=last as usize {
        // The wall's line makes a staircase of faces. Each stands for a stretch of it, of which the wall has a share.
        let y = line as f64 + 0.5;
        let x = from.x + (y - from.y) / way.y * way.x - 0.5;
        let (middle, half) = ((DVec2::new(x.floor() + 1.0, y) - from).dot(way), 0.5 * way.y.abs());
        let share = (((middle + half).min(length - TIP_REACH) - (middle - half).max(TIP_REACH)) / (2.0 * half)) as f32;
        if !(0.0..size.x - 1.0).contains(&x) || share <= 0.0 {
            continue;
        }
        let index = x as usize * strides[axis] + line * strides[1 - axis];
        let open = &mut openings.faces[axis][index];
        let closed = open.min(share.min(1.0) * (1.0 + TIP_RESISTANCE) / (1.0 + TIP_RESISTANCE * share));
        *open -= closed;
        let shift = closed * (way.y * way.y * (x.fract() - 0.5)) as f32;
        for (cell, by) in [(index, shift), (index + strides[axis], -shift)] {
            openings.areas[cell] += by;
            let (amount, shares) = (by + 0.5 * closed * (way.x * way.x) as f32, turned(way * way).as_vec2());
            losses.push(Loss { cell, amount, shares });
        }
    }
}

/// Widens a cell's open faces, or waves would run too slowly along a staircase.
fn make_good(openings: &mut Openings, Loss { cell, amount, shares }: &Loss, lattice: &Lattice) {
    let faces = [0, 1].map(|axis| [*cell, cell.saturating_sub(lattice.strides()[axis])].map(|face| (axis, face)));
    let faces = faces.as_flattened();
    let open = |(axis, face): &(usize, usize)| openings.faces[*axis][*face].min(1.0) * shares[*axis] * shares[*axis];
    let total = faces.iter().map(open).sum::<f32>().max(0.25);
    for (axis, face) in faces {
        let weight = &mut openings.faces[*axis][*face];
        *weight += weight.min(1.0) * (amount * shares[*axis] / total).clamp(-0.5, 1.0);
    }
}

fn fill(openings: &mut Openings, post: &Post, lattice: &Lattice) {
    let (centre, radius) = (lattice.cells_of(post.centre), post.radius_m / lattice.cell_m);
    // Of a unit length that starts `along` from the centre, on a line that passes it at `aside`.
    let open = |aside: f64, along: f64| {
        let half_chord = (radius * radius - aside * aside).max(0.0).sqrt();
        1.0 - ((along + 1.0).min(half_chord) - along.max(-half_chord)).max(0.0) as f32
    };
    let (first, end) = ((centre - radius - 1.0).as_uvec2(), (centre + radius + 1.0).as_uvec2().min(lattice.size));
    for (column, row) in (first.x..end.x).flat_map(|column| (first.y..end.y).map(move |row| (column, row))) {
        let (index, DVec2 { x, y }) = (lattice.index(column, row), DVec2::new(column.into(), row.into()) - centre);
        openings.faces[0][index] *= open(x + 1.0, y);
        openings.faces[1][index] *= open(y + 1.0, x);
        openings.areas[index] *= [0.125, 0.375, 0.625, 0.875].map(|cut| 0.25 * open(x + cut, y)).iter().sum::<f32>();
    }
}

/// A wall's ends, carried through a bank and the border behind it, and a little past a joint. Even a slit of a
/// fiftieth of a wavelength would let much through.
fn sealed(wall: &Wall, fittings: &Fittings, lattice: &Lattice) -> [DVec2; 2] {
    const PAST_JOINT: f64 = 1.1;
    const PAST_BANK: f64 = 200.0;
    wall.lengthened([0, 1].map(|end| {
        let is_joined = fittings.walls.iter().any(|other| !std::ptr::eq(other, wall) && other.touches(wall.ends[end]));
        lattice.cell_m * if wall.meets_bank[end] { PAST_BANK } else { PAST_JOINT * f64::from(is_joined) }
    }))
}
