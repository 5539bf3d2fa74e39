//! Kawanami: a real-time river.
