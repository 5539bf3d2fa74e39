// Where the shore is, from the grid of `src/channel/grid.rs`.
import package::math::corner_of;

struct Channel {
    // The grid's south-west node, and the number of its north-east one.
    corner_m: vec2f,
    last_node: vec2f,
    cell_m: f32,
    // How far every shore has moved inland since the grid was made.
    widening_m: f32,
    // At the origin.
    downstream: vec2f,
}

@group(0) @binding(10) var<uniform> channel: Channel;
@group(0) @binding(11) var shore_grid: texture_2d<u32>;

struct Shore {
    // Negative on land.
    distance_m: f32,
    outward: vec2f,
    curvature_per_m: f32,
    width_m: f32,
}

// A node's straight shore, as seen from so many cells away.
fn seen_from(node: vec2f, offset: vec2f) -> Shore {
    let texel = textureLoad(shore_grid, vec2u(node), 0);
    let numbers = bitcast<vec4f>(texel);
    let outward = unpack2x16snorm(texel.y);
    return Shore(numbers.x - channel.cell_m * dot(outward, offset), outward, numbers.z, numbers.w);
}

// The twin of `Channel::at`.
fn shore_at(point: vec2f) -> Shore {
    let unbounded = (point - channel.corner_m) / channel.cell_m;
    let place = clamp(unbounded, vec2f(0.0), channel.last_node);
    let first = min(floor(place), channel.last_node - 1.0);
    // Taken from the point itself, its place in the cell keeps its precision far from the grid's corner.
    let inside = saturate((point - (channel.corner_m + first * channel.cell_m)) / channel.cell_m);
    var corners: array<Shore, 4>;
    var closest = Shore(1e9, vec2f(0.0), 0.0, 0.0);
    for (var index = 0u; index < 4u; index++) {
        corners[index] = seen_from(first + corner_of(index), inside - corner_of(index));
        if abs(corners[index].distance_m) < abs(closest.distance_m) {
            closest = corners[index];
        }
    }
    var outward = vec2f(0.0);
    var sum = vec4f(0.0);
    for (var index = 0u; index < 4u; index++) {
        let shore = corners[index];
        let share = 1.0 - abs(corner_of(index) - inside);
        let weight = (share.x * share.y + 1e-5) * saturate(2.0 * dot(shore.outward, closest.outward));
        outward += weight * shore.outward;
        sum += weight * vec4f(shore.distance_m, shore.curvature_per_m, shore.width_m, 1.0);
    }
    let mean = sum.xyz / sum.w;
    let distance_m = mean.x + channel.widening_m - channel.cell_m * distance(place, unbounded);
    return Shore(distance_m, normalize(outward), mean.y, max(mean.z + 2.0 * channel.widening_m, 1.0));
}

// The nearest node's shore alone, for a quarter of the work. It steps a little from cell to cell on a bend,
// and may take the wrong bank in mid-river.
fn rough_shore_at(point: vec2f) -> Shore {
    let place = (point - channel.corner_m) / channel.cell_m;
    let node = clamp(round(place), vec2f(0.0), channel.last_node);
    var shore = seen_from(node, place - node);
    shore.distance_m += channel.widening_m;
    return shore;
}

fn mirror_in(shore: Shore, point: vec2f) -> vec2f {
    return point + 2.0 * shore.distance_m * shore.outward;
}

// The twin of `Place::widened`.
fn widened(point: vec3f, spread: vec2f) -> vec3f {
    return point + vec3f(channel.widening_m * spread, 0.0);
}
