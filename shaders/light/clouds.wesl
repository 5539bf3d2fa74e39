// Two sheets of cloud: fair-weather puffs, and thin streaks far above them.
import package::bake::textures::noise_map;
import package::light::sky::henyey_greenstein;
import package::light::world::world;
import package::math::rotate;
import package::samplers::tiling;

fn puffs(at: vec2f) -> f32 {
    return textureSample(noise_map, tiling, at).r;
}

fn with_clouds(sky: vec3f, direction: vec3f) -> vec3f {
    // The sheets curve down to the horizon, as the earth does.
    let height = max(direction.z, 0.0);
    let sheet = direction.xy / (height + 0.16);
    let at = sheet * 0.075 + vec2f(0.31, 0.58);
    let glow = henyey_greenstein(dot(direction, world.sun), 0.6);
    let clarity = smoothstep(0.005, 0.2, height);

    let streaks = textureSample(noise_map, tiling, rotate(sheet, vec2f(0.8, 0.6)) * vec2f(0.02, 0.07));
    let veil = 0.22 * smoothstep(0.48, 0.85, streaks.a + 0.3 * (streaks.g - 0.5));
    let high = mix(sky, world.cloud_light * (0.3 + 0.5 * glow) + 0.5 * world.skylight, veil * clarity);

    let fringe = dot(textureSample(noise_map, tiling, at * vec2f(4.3, 3.7)).rg - 0.5, vec2f(0.8, 1.0));
    let thickness = puffs(at) + 0.17 * fringe - 0.525;
    // A cloud's lit side is the one that faces the sun; from below, also the one nearer overhead.
    let to_light = 0.0045 * world.sun.xy - 0.006 * direction.xy;
    let shade = smoothstep(-0.05, 0.16, puffs(at + to_light) + 0.22 * fringe - 0.525);
    let lit = world.cloud_light * (0.27 + 0.75 * glow) * (1.0 - 0.86 * shade);
    let cloud = lit + 0.62 * world.skylight + 0.18 * sky;
    return mix(high, cloud, smoothstep(0.0, 0.06, thickness) * clarity);
}
