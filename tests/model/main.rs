//! The model's tests. They share one binary, which links once.

mod drawing;
mod fades;
mod imports;
mod instruments;
mod meshes;
mod notation;
mod paper;
mod properties;
mod reading;
mod sea;
mod sites;
mod support;
mod tables;
