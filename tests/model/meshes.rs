//! The meshes of the water and the land.

use crate::support::{fork, frame, frame_of, scene};
use glam::{DVec2, Vec2, Vec3};
use kawanami::frame::faces::Faces;
use kawanami::lod::{CELLS, Patch, Patches, Zone};
use kawanami::mesh::face_normal;
use kawanami::random::Random;
use kawanami::things::Shape;

const VIEWS: [&str; 7] = [
    "camera=bank",
    "camera=low&period=0.5",
    "camera=aerial&river-width=300&period=4",
    "camera=tour&time=70&river-width=10",
    "eye=900,100,6&target=1000,150,0",
    "camera=bank&lod=near",
    "camera=bank&view=wireframe",
];

/// The hairpin, the island and the confluence, from the bank and from the air.
const FORK_VIEWS: [&str; 5] = [
    "eye=0,150,3&target=40,220,0",
    "eye=120,-110,3&target=140,-190,0",
    "eye=5,-80,2&target=-40,-130,0",
    "eye=-100,-300,150&target=60,0,0",
    "camera=top&span=600&target=0,-60,0",
];

fn holds(patch: &Patch, point: DVec2) -> bool {
    let inside = point - patch.corner.as_dvec2();
    inside.min_element() >= 0.0 && inside.max_element() < patch.size_m.into() && patch.bounds().confine(point) == point
}

#[test]
fn each_point_of_water_in_the_picture_lies_in_one_patch_of_a_zone_at_least_as_fine() {
    let mut random = Random::new(1);
    for (query, frame) in VIEWS
        .into_iter()
        .chain(["polygons=1000", "polygons=12000&lod=near"])
        .map(|query| (query, frame(query)))
        .chain(FORK_VIEWS.map(|query| (query, frame_of(fork(query)))))
    {
        let seen = (0..2000)
            .filter_map(|_| frame.camera.point_on_water(DVec2::new(random.unit().into(), random.unit().into())));
        let points: Vec<_> = seen.filter(|point| frame.surface.channel.holds(*point)).collect();
        assert!(points.len() > 20, "{query}");
        for point in points {
            let counts = Zone::ALL.map(|zone| frame.mesh.patches.of(zone).filter(|patch| holds(patch, point)).count());
            assert_eq!(counts.iter().sum::<usize>(), 1, "{query} at {point}");
            assert!(counts.iter().position(|count| *count == 1) <= Some(frame.zones.at(point) as usize));
        }
    }
}

#[test]
fn neighbouring_grids_share_every_vertex_along_their_edge() {
    for query in VIEWS {
        let patches = &frame(query).mesh.patches;
        let unconfined: Vec<_> =
            patches.of(Zone::Near).map(|patch| Patch { low: Vec2::MIN, high: Vec2::MAX, ..*patch }).collect();
        let rim = |patch: &Patch| -> Vec<DVec2> {
            let nodes = (0..=CELLS).flat_map(|step| [(step, 0), (step, CELLS), (0, step), (CELLS, step)]);
            nodes.map(|(column, row)| patch.grid_vertex(&patches.grading, column, row)).collect()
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
    let finest = frame.mesh.patches.of(Zone::Near).map(|patch| patch.size_m / CELLS as f32).fold(f32::MAX, f32::min);
    assert!(finest < 0.39 / 12.0);
}

#[test]
fn a_river_five_times_as_wide_costs_no_more_than_its_larger_share_of_the_picture() {
    let triangles = |query| frame(query).mesh.patches.triangles.iter().sum::<u32>();
    assert!(triangles("river-width=300") < triangles("river-width=60") * 3 / 2);
}

#[test]
fn the_landscape_is_as_large_as_the_papers_and_its_faces_wind_outwards() {
    for scene in [scene(""), scene("river-width=10"), scene("river-width=300"), fork("")] {
        let (land, widening_m) = (scene.surroundings().landscape(), scene.channel().widening_m as f32);
        assert!(land.triangles() >= 92_000);
        let inward = land.mesh.indices.chunks(3).filter(|face| {
            let vertices = [0, 1, 2].map(|corner| land.mesh.vertices[face[corner] as usize]);
            let shading: Vec3 =
                vertices.iter().map(|vertex| Vec3::from_array([0, 1, 2].map(|axis| vertex.normal[axis].into()))).sum();
            face_normal(vertices.map(|vertex| vertex.place.widened(widening_m)))
                .normalize_or_zero()
                .dot(shading.normalize())
                < -0.5
        });
        // Widening folds the ground where two shores' land meets, far inside a bend. The folds lie under their
        // neighbours.
        let is_fold = |face: &[u32]| {
            let point = land.mesh.vertices[face[0] as usize].place.widened(widening_m);
            widening_m != 0.0
                && (scene.channel().at(point.truncate().as_dvec2()).distance_m < -150.0 || point.x.abs() > 4700.0)
        };
        // Round a tight bend, the levee's far side closes to a point in slivers.
        let is_sliver = |face: &[u32]| {
            face_normal([0, 1, 2].map(|corner| land.mesh.vertices[face[corner] as usize].place.point)).length() < 2.0
                && land.mesh.vertices[face[0] as usize].paint[3] == kawanami::constants::MATERIAL_LEVEE as u8
        };
        // The flat sheet under the land, which only the mirror sees, may fold where the shore turns. That leaves no
        // hole.
        let (under_land, faults): (Vec<_>, Vec<_>) = inward
            .filter(|face| !is_fold(face) && !is_sliver(face))
            .map(|face| [0, 1, 2].map(|corner| land.mesh.vertices[face[corner] as usize].place.point))
            .partition(|points| points.iter().all(|point| point.z == 0.0));
        assert_eq!(faults, [[Vec3::ZERO; 3]; 0], "widened by {widening_m} m");
        assert!(under_land.len() < 10, "{under_land:?}");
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
        let query = format!("preset=single-wave&wind-direction=270&wave-height=0.2&floats=off&{query}");
        frame(&query).faces.unwrap().moving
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
    assert_eq!(counted("camera=top&span=20&view=hidden-line").turned_away, 0);
}

#[test]
fn the_buoy_is_a_closed_solid() {
    let buoy = &Shape::Buoy.form().mesh;
    let normal = |face: &[u32]| face_normal([0, 1, 2].map(|corner| buoy.vertices[face[corner] as usize].place.point));
    assert!(buoy.indices.chunks(3).map(normal).sum::<Vec3>().length() < 0.02);
}

#[test]
fn floats_ride_the_surface_that_sample_reports() {
    for time in [0.0, 0.3, 0.7, 1.1] {
        let query = format!("camera=top&wave-height=0.3&period=2&time={time}");
        let pose = frame(&query).things.list.iter().find(|thing| thing.shape == Shape::Buoy).unwrap().world_from_thing;
        let at = |east: f64| {
            crate::support::elevation(&scene(&query), f64::from(pose.w_axis.x) + east, pose.w_axis.y.into())
        };
        assert!((f64::from(pose.w_axis.z) - at(0.0)).abs() < 0.002);
        assert!((f64::from(-pose.z_axis.x / pose.z_axis.z) - (at(0.01) - at(-0.01)) / 0.02).abs() < 0.01);
    }
}

#[test]
fn an_even_mesh_has_about_the_triangles_asked_for_from_any_camera() {
    let views = [
        "",
        "river-width=10",
        "river-width=300",
        "camera=low&period=0.5",
        "camera=aerial",
        "camera=top",
        "eye=0,900,9&period=0.5",
        "eye=0,0,3000&period=0.5",
    ];
    for (view, asked) in views.into_iter().flat_map(|view| [1_000, 12_000, 1_000_000].map(|asked| (view, asked))) {
        let ratio = f64::from(frame(&format!("{view}&polygons={asked}")).mesh.patches.triangles.iter().sum::<u32>())
            / f64::from(asked);
        assert!((0.8..1.2).contains(&ratio), "{view}, {asked}: {ratio}");
    }
}

#[test]
fn an_even_mesh_is_shared_among_the_zones_about_as_in_the_papers_figure_6() {
    for asked in [1_000, 12_000, 20_000, 100_000] {
        let [auto, near] = ["auto", "near"].map(|lod| frame(&format!("model=paper&polygons={asked}&lod={lod}")).mesh);
        for (count, papers) in auto.patches.triangles.into_iter().zip([1_840.0, 8_820.0, 9_340.0]) {
            let ratio = (f64::from(count) / f64::from(asked)) / (papers / 20_000.0);
            assert!((0.4..1.4).contains(&ratio), "{asked}: {:?}", auto.patches.triangles);
        }
        // The experiment changes the model alone.
        let squares = |patches: &Patches| Vec::from_iter(patches.list.iter().map(|(_, patch)| *patch));
        assert_eq!(squares(&auto.patches), squares(&near.patches));
    }
}
