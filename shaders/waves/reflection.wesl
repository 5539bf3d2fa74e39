// How strongly a bank's image of a wave shows. The twin of `src/waves/reflection.rs`.
import package::bindings::world;
import package::math::smooth_unit;
import package::river::Bank;
import package::uniforms::{Quartet, Sinusoid};

fn reach_m(wavelength_m: f32) -> f32 {
    return min(3.0 * wavelength_m, 0.5 * world.half_width_m);
}

fn is_out_of_reach(bank: Bank, wavelength_m: f32) -> bool {
    return bank.distance_m >= 2.0 * reach_m(wavelength_m);
}

fn distance_fade(bank: Bank, wavelength_m: f32) -> f32 {
    let on_bend_m = 0.3 * sqrt(wavelength_m / max(bank.curvature_per_m, 1e-9));
    return 1.0 - smooth_unit(bank.distance_m / min(reach_m(wavelength_m), on_bend_m) - 1.0);
}

fn angle_fade(bank: Bank, wave: Sinusoid) -> f32 {
    return smooth_unit(4.0 * wave.wavelength_m * dot(wave.cycles_per_m, bank.outward));
}

fn angle_fades(bank: Bank, four: Quartet) -> vec4f {
    let outward = 4.0 * bank.outward;
    return smoothstep(vec4f(0.0), vec4f(1.0), four.wavelength_m * (four.east * outward.x + four.north * outward.y));
}
