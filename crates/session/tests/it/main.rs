//! Games, links, challenges and class results.

mod challenge;
mod class;
mod class_test;
mod fields;
mod lessons;
mod links;
mod playback;
mod tutorial;
