// Most frames show deep water in perspective, with one train of ripples. A branch costs time even
// when it is not taken, so those frames have a variant without the rest. `Frame::is_simple` picks them.
import package::bindings::{view, water};
import package::uniforms::BED_SEEN_M;

override is_simple: bool = false;

fn flatness() -> f32 {
    return select(view.flatness, 0.0, is_simple);
}

fn has_two_trains() -> bool {
    return !is_simple && water.ripple_trains > 1u;
}

fn shows_bed() -> bool {
    return !is_simple && water.depth_m < BED_SEEN_M;
}
