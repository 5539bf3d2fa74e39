// How far out a shore's image of a wave shows. The twin of `src/waves/reflection.rs`.
import package::channel::Shore;
import package::math::smooth_unit;

fn reach_m(shore: Shore, wavelength_m: f32) -> f32 {
    return min(3.0 * wavelength_m, 0.25 * shore.width_m);
}

fn is_out_of_reach(shore: Shore, wavelength_m: f32) -> bool {
    return shore.distance_m >= 2.0 * reach_m(shore, wavelength_m);
}

fn distance_fade(shore: Shore, wavelength_m: f32) -> f32 {
    let on_bend_m = 0.3 * sqrt(wavelength_m / max(shore.curvature_per_m, 1e-9));
    return 1.0 - smooth_unit(shore.distance_m / min(reach_m(shore, wavelength_m), on_bend_m) - 1.0);
}
