// What lies on the water is tested against the water's depth, but the land is in the still layer.
import constants::ROLE_CUT;
import package::camera::view;
import package::land::output::dry_share;
import package::mist::veil::{behind_mist, is_misty, land_behind_mist};
import package::still::{land_depth_m, still_at};

// A toned colour, `depth_m` along the view, behind whatever mist and land stand in front of it.
fn in_scene(colour: vec3f, pixel: vec2f, depth_m: f32) -> vec3f {
    let picture = pixel * view.texel;
    var shown = colour;
    if is_misty {
        shown = behind_mist(colour, picture, depth_m);
    }
    if view.role != ROLE_CUT && land_depth_m(picture) < depth_m {
        let still = still_at(picture);
        shown = mix(shown, land_behind_mist(still.rgb, picture), dry_share(still.a));
    }
    return shown;
}
