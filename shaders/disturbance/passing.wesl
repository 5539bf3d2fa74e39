// The waves that pass and are gone: rings and wake.
import package::channel::Shore;
import package::disturbance::block::disturbance;
import package::disturbance::rings::rings_at;
import package::disturbance::swell::{Swell, plus};
import package::disturbance::wake::wake_at;
import package::waves::footprint::Footprint;

// The slope is that which a pixel shows, and the height that on a mesh of `cell_m`.
fn passing_at(point: vec2f, footprint: Footprint, cell_m: f32, shore: Shore) -> Swell {
    var sum = rings_at(point, footprint, cell_m);
    if disturbance.wake_crest_m > 0.0 {
        sum = plus(sum, wake_at(point, footprint, cell_m, shore));
    }
    return sum;
}
