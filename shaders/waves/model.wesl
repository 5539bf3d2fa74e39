// The one place where the shaders pick between the two wave models. The twin of `Theory`.
import package::channel::Shore;
import package::waves::footprint::Footprint;
import package::waves::list::Sinusoid;
import package::waves::paper::{paper_facing, paper_height_share, paper_phase_turns, paper_slope};
import package::waves::sea::{far_sea_slope, sea_facing, sea_height_share, sea_phase_turns, sea_slope};
import package::waves::stokes::powers;
import package::waves::zones::{FAR, zone_at};

override is_paper: bool = false;

fn phase_turns(wave: Sinusoid, point: vec2f) -> f32 {
    return select(sea_phase_turns(wave, point), paper_phase_turns(wave, point), is_paper);
}

fn facing(wave: Sinusoid, shore: Shore) -> f32 {
    return select(sea_facing(wave, shore.outward), paper_facing(wave), is_paper);
}

// Of each harmonic of an image.
fn image_weights(strength: f32) -> vec3f {
    return select(powers(strength), vec3f(strength), is_paper);
}

fn height_share(point: vec2f) -> f32 {
    return select(sea_height_share(point), paper_height_share(point), is_paper);
}

fn has_ripples() -> bool {
    return !is_paper;
}

fn slope_at(point: vec2f, footprint: Footprint, shore: Shore) -> vec3f {
    if is_paper {
        return paper_slope(point, footprint, shore, zone_at(point));
    }
    return sea_slope(point, footprint, shore, zone_at(point));
}

fn far_slope_at(point: vec2f, footprint: Footprint) -> vec3f {
    if is_paper {
        return paper_slope(point, footprint, Shore(), FAR);
    }
    return far_sea_slope(point, footprint);
}
