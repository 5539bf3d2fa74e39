//! The meshes of the water and the land.

use crate::support::{frame, scene};
use glam::{DVec2, Vec3};
use kawanami::frame::faces::{Faces, face_normal, moving_faces};
use kawanami::land::{Landscape, Mesh, position, props};
use kawanami::lod::{CELLS, Patch, Zone};
use kawanami::random::Random;
use kawanami::river::{Centre, Course};

const VIEWS: [&str; 7] = [
    "camera=bank",
    "camera=low&period=0.5",
    "camera=aerial&river-width=300&period=4",
    "camera=tour&time=70&river-width=10",
    "eye=900,100,6&target=1000,150,0",
    "camera=bank&lod=near",
    "camera=bank&view=wireframe",
];

fn holds(patch: &Patch, point: DVec2) -> bool {
    let inside = point - patch.corner.as_dvec2();
    inside.min_element() >= 0.0 && inside.max_element() < patch.size_m.into() && patch.confine(point) == point
}

#[test]
fn each_point_of_water_in_the_picture_lies_in_one_patch_of_a_zone_at_least_as_fine() {
    let mut random = Random::new(1);
    for query in VIEWS {
        let frame = frame(query);
        let seen = (0..400)
            .filter_map(|_| frame.camera.point_on_water(DVec2::new(random.unit().into(), random.unit().into())));
        let points: Vec<_> = seen.filter(|point| frame.surface.course.holds(*point)).collect();
        assert!(points.len() > 20, "{query}");
        for point in points {
            let counts = Zone::ALL.map(|zone| frame.patches.of(zone).filter(|patch| holds(patch, point)).count());
            assert_eq!(counts.iter().sum::<usize>(), 1, "{query} at {point}");
            assert!(counts.iter().position(|count| *count == 1) <= Some(frame.zones.at(point) as usize));
        }
    }
}

#[test]
fn neighbouring_grids_share_every_vertex_along_their_edge() {
    for query in VIEWS {
        let patches = frame(query).patches;
        let unconfined: Vec<_> =
            patches.of(Zone::Near).map(|patch| Patch { y_bounds_m: glam::Vec2::new(-1e4, 1e4), ..*patch }).collect();
        let rim = |patch: &Patch| -> Vec<DVec2> {
            let nodes = (0..=CELLS).flat_map(|step| [(step, 0), (step, CELLS), (0, step), (CELLS, step)]);
            nodes.map(|(column, row)| patches.grading.vertex(patch, column, row)).collect()
        };
        let mut shared = 0;
        for patch in &unconfined {
            let (own, low) = (rim(patch), patch.corner.as_dvec2());
            let high = low + f64::from(patch.size_m);
            for other in unconfined
                .iter()
                .filter(|other| (other.corner - patch.corner).abs().max_element() <= patch.size_m.max(other.size_m))
            {
                for vertex in
                    rim(other).into_iter().filter(|vertex| vertex.cmpge(low).all() && vertex.cmple(high).all())
                {
                    assert!(own.iter().any(|mine| mine.distance(vertex) < 1e-9), "{query}: a crack at {vertex}");
                    shared += 1;
                }
            }
        }
        assert!(shared > 100, "{query}");
    }
}

#[test]
fn the_mesh_by_the_eye_is_fine_enough_for_the_shortest_period() {
    let frame = frame("camera=low&period=0.5");
    let finest = frame.patches.of(Zone::Near).map(|patch| patch.size_m / CELLS as f32).fold(f32::MAX, f32::min);
    assert!(finest < 0.39 / 12.0);
}

#[test]
fn a_river_five_times_as_wide_costs_no_more_than_its_larger_share_of_the_picture() {
    let triangles = |query| frame(query).patches.triangles().iter().sum::<u32>();
    assert!(triangles("river-width=300") < triangles("river-width=60") * 3 / 2);
}

#[test]
fn the_bounds_of_a_reach_hold_both_its_banks() {
    let (mut random, course) = (Random::new(2), Course { width_m: 300.0 });
    for _ in 0..2000 {
        let (west, length) = (f64::from(random.between(-4800.0, 4000.0)), f64::from(random.unit().powi(3)) * 800.0);
        let [south, north] = course.y_bounds(west, west + length);
        let x = west + length * f64::from(random.unit());
        assert!(south < Centre::at(x).y_m && Centre::at(x).y_m < north);
        assert!([south - 1e-6, north + 1e-6].iter().all(|y| !course.holds(DVec2::new(x, *y))));
    }
}

#[test]
fn the_landscape_is_as_large_as_the_papers_and_its_faces_wind_outwards() {
    let land = Landscape::generate();
    assert!(land.triangles() >= 92_000);
    for half_width in [5.0, 150.0] {
        let inward = land.mesh.indices.chunks(3).filter(|face| {
            let vertices = [0, 1, 2].map(|corner| land.mesh.vertices[face[corner] as usize]);
            let shading: Vec3 =
                vertices.iter().map(|vertex| Vec3::from_array([0, 1, 2].map(|axis| vertex.normal[axis].into()))).sum();
            face_normal(vertices.map(|vertex| position(vertex.place.into(), half_width)))
                .normalize_or_zero()
                .dot(shading.normalize())
                < -0.5
        });
        assert_eq!(inward.count(), 0);
    }
}

#[test]
fn a_face_wound_counter_clockwise_looks_at_the_viewer() {
    assert_eq!(face_normal([Vec3::ZERO, Vec3::X, Vec3::Y]), Vec3::Z);
    assert_eq!(face_normal([Vec3::ZERO, Vec3::Y, Vec3::Z]), Vec3::X);
    assert_eq!(face_normal([Vec3::ZERO, Vec3::Z, Vec3::X]), Vec3::Y);
}

#[test]
fn the_normal_vector_test_removes_the_backs_of_waves_beyond_where_theory_puts_them() {
    let counted = |query: &str| {
        moving_faces(
            &frame(&format!("preset=single-wave&wind-direction=270&wave-height=0.2&{query}")),
            &Mesh::default(),
            &[],
        )
    };
    let from_low = "eye=0,0,1&target=20,0,0";
    let (all, front) =
        (counted(&format!("{from_low}&view=wireframe")), counted(&format!("{from_low}&view=hidden-line")));
    assert_eq!(all.corners.len() as u32, 3 * all.in_sight);
    assert_eq!(front.corners.len() as u32, 3 * (front.in_sight - front.turned_away));
    // The steepest slope is about πH/L = 0.21, so from 1 m up no back turns away within 4 m.
    let near = |faces: &Faces, reach: f32| faces.corners.chunks(3).filter(|face| face[0].point.x < reach).count();
    assert_eq!(near(&front, 4.0), near(&all, 4.0));
    assert!(near(&front, 9.0) < near(&all, 9.0));
    assert_eq!(counted("camera=top&view=hidden-line").turned_away, 0);
}

#[test]
fn the_buoy_is_a_closed_solid() {
    let mut buoy = Mesh::default();
    props::buoy(&mut buoy);
    let normal = |face: &[u32]| {
        face_normal([0, 1, 2].map(|corner| position(buoy.vertices[face[corner] as usize].place.into(), 0.0)))
    };
    assert!(buoy.indices.chunks(3).map(normal).sum::<Vec3>().length() < 0.02);
}

#[test]
fn floats_ride_the_surface_that_sample_reports() {
    for time in [0.0, 0.3, 0.7, 1.1] {
        let query = format!("camera=top&wave-height=0.3&period=2&time={time}");
        let pose = frame(&query).water.world_from_prop[0];
        let at = |east: f64| {
            crate::support::elevation(&scene(&query), f64::from(pose.w_axis.x) + east, pose.w_axis.y.into())
        };
        assert!((f64::from(pose.w_axis.z) - at(0.0)).abs() < 0.002);
        assert!((f64::from(-pose.z_axis.x / pose.z_axis.z) - (at(0.01) - at(-0.01)) / 0.02).abs() < 0.01);
    }
}

#[test]
fn the_centre_line_has_the_slope_and_curvature_that_it_reports() {
    for x in (-480..480).map(|step| 10.0 * f64::from(step) + 3.0) {
        let [west, here, east] = [x - 0.5, x, x + 0.5].map(Centre::at);
        assert!((here.slope - (east.y_m - west.y_m)).abs() < 1e-5);
        assert!((here.curvature_per_m - (east.slope - west.slope).abs()).abs() < 1e-6);
        assert!(x.abs() > 400.0 || here.y_m == 0.0);
    }
}

#[test]
fn an_even_mesh_has_about_the_triangles_asked_for() {
    for asked in [1_000, 12_000, 100_000, 1_000_000] {
        let ratio =
            f64::from(frame(&format!("polygons={asked}")).patches.triangles().iter().sum::<u32>()) / f64::from(asked);
        assert!((0.65..1.5).contains(&ratio), "{asked}: {ratio}");
    }
}

#[test]
fn a_float_is_never_drawn_at_less_than_the_pictures_resolution() {
    for query in ["camera=bank", "camera=top&span=3&target=8,1.6,0", "eye=0,15,1&target=3,17,0"] {
        let layout = frame(query).insets;
        assert!(layout.parts[..2].iter().any(|part| part.picture.size.x > 0));
        for part in &layout.parts[..2] {
            assert!(part.atlas.size.cmpge(part.picture.size).all(), "{query}");
            assert!((part.atlas.corner + part.atlas.size).cmple(layout.size).all());
        }
    }
}
