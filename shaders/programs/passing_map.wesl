// Rings and wake, worked out once for every few pixels of level water. See `src/frame/disturbance.rs`.
import package::camera::{ray_through, view};
import package::channel::rough_shore_at;
import package::disturbance::block::disturbance;
import package::disturbance::foam::{LEAST_CHURN, churn_at};
import package::disturbance::from_above::passing_slope;
import package::disturbance::passing::passing_at;
import package::math::{Screen, cover};
import package::water::local::sighting_of;
import package::waves::footprint::Footprint;
import package::waves::zones::wanted_cell_m;

// The water's mesh runs on a little under the banks.
const UNDER_BANK_M: f32 = 1.0;

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Screen {
    return cover(index);
}

// See `disturbance/passing_map.wesl` for what it holds.
@fragment
fn fragment(in: Screen) -> @location(0) vec4f {
    let picture = disturbance.passing_area.xy + in.picture * disturbance.passing_area.zw;
    let pixels = max(fwidth(picture) / view.texel, vec2f(1.0));
    let ray = ray_through(picture);
    let point = ray.origin.xy - ray.direction.xy * ray.origin.z / min(ray.direction.z, -1e-4);
    let shore = rough_shore_at(point);
    let pixel = sighting_of(point).footprint;
    if shore.distance_m < -UNDER_BANK_M - 4.0 * pixel.along_m {
        return vec4f(0.0);
    }
    let texel = Footprint(pixel.away, pixels.x * pixel.across_m, pixels.y * pixel.along_m);
    let waves = passing_at(point, texel, wanted_cell_m(point), shore);
    let churn = churn_at(point);
    return vec4f(passing_slope(waves), waves.height_m, select(-sqrt(waves.slope.z), churn, churn > LEAST_CHURN));
}
