// From straight above, water is shaded as if for an eye that looks downwind. Waves that run across that gaze would
// not show, and a pattern behind a gap would be faint. So there, and only there, slopes are not the true ones.
import package::disturbance::basin::basin_at;
import package::disturbance::swell::Swell;
import package::math::TAU;
import package::water::block::water;
import package::water::common_case::orthographic;
import package::waves::footprint::Footprint;
import package::waves::list::waves;

// Waves of this share of the river's height get half of its contrast.
const HALF_CONTRAST: f32 = 0.13;

// As in `waves/footprint.wesl`.
fn basin_slope(point: vec2f, footprint: Footprint) -> vec3f {
    let gaze = normalize(water.plan_gaze.xy);
    let is_from_above = orthographic() > 0.0;
    let away = select(footprint.away, gaze, is_from_above);
    let basin = basin_at(point, Footprint(away, footprint.across_m, footprint.along_m));
    if !is_from_above {
        return basin.slope;
    }
    let wavenumber = TAU / waves.wavelength_m;
    let share = sqrt(2.0 * basin.variance) / (0.5 * waves.height_m * wavenumber);
    let crosswise = wavenumber * basin.height_m * sqrt(saturate(1.0 - basin.lengthwise));
    let gain = max((1.0 + HALF_CONTRAST) / (share + HALF_CONTRAST), 1.0);
    return vec3f(gain * (basin.slope.xy + crosswise * gaze), basin.slope.z);
}

fn passing_slope(passing: Swell) -> vec2f {
    return passing.slope.xy + orthographic() * passing.steepness * water.plan_gaze.xy;
}
