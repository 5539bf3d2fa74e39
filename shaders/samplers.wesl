// A binding's number is unique among all the shaders, and Rust knows it by its name.
@group(0) @binding(1) var tiling: sampler;
@group(0) @binding(2) var clamped: sampler;
@group(0) @binding(3) var nearest: sampler;
@group(0) @binding(4) var comparing: sampler_comparison;
