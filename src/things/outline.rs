//! The edges of a mesh that can be part of its outline. Things are drawn with one sample a pixel, and a soft
//! fringe along their outline takes the steps out of it (Sander, Hoppe, Snyder and Gortler 2001).

use crate::constants::MATERIAL_LID;
use crate::mesh::{Mesh, Vertex, face_normal};
use glam::Vec3;

/// Points closer than this are one point.
const WELD_M: f32 = 1e-4;

/// An edge of one face. It is on the outline while that face is seen, and the face beyond it is not.
#[derive(Clone, Copy)]
pub struct Edge {
    /// In the face's own order.
    pub ends: [Vertex; 2],
    pub normal: Vec3,
    /// Zero if there is no face beyond it.
    pub normal_beyond: Vec3,
}

pub fn edges_of(mesh: &Mesh) -> Vec<Edge> {
    let (mut edges, mut unpaired) = (Vec::new(), Vec::<Edge>::new());
    let is_at = |one: &Vertex, other: &Vertex| one.place.point.distance(other.place.point) < WELD_M;
    for face in mesh.indices.chunks_exact(3) {
        let corners = [0, 1, 2].map(|corner| mesh.vertices[face[corner] as usize]);
        let doubled_area = face_normal(corners.map(|corner| corner.place.point));
        if doubled_area.length() < WELD_M * WELD_M || u32::from(corners[0].paint[3]) == MATERIAL_LID {
            continue;
        }
        let normal = doubled_area.normalize();
        for ends in [0, 1, 2].map(|corner| [corners[corner], corners[(corner + 1) % 3]]) {
            // Meshes are built strip by strip, so few edges wait for their partner at any time.
            match unpaired.iter().rposition(|other| is_at(&other.ends[0], &ends[1]) && is_at(&other.ends[1], &ends[0]))
            {
                Some(index) => {
                    let other = unpaired.swap_remove(index);
                    if other.normal.distance(normal) > 1e-3 {
                        edges.push(Edge { ends, normal, normal_beyond: other.normal });
                        edges.push(Edge { normal_beyond: normal, ..other });
                    }
                }
                None => unpaired.push(Edge { ends, normal, normal_beyond: Vec3::ZERO }),
            }
        }
    }
    edges.append(&mut unpaired);
    edges
}
