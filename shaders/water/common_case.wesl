// Most frames show deep water in perspective, with one train of ripples and no rings or wake. A branch costs time
// even when it is not taken, so those frames have a variant without the rest. See `Frame::is_common_case`.
import package::camera::view;

override is_common_case: bool = false;

// 1 without perspective, and 0 with it.
fn orthographic() -> f32 {
    return select(view.orthographic, 0.0, is_common_case);
}
