//! The WebAssembly behind the site's pages: everything that the element calls, plus levels,
//! challenges and attempts.

mod attempts;
mod challenge;
mod level;
mod link;
mod menus;
