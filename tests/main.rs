//! End-to-end tests of the binary, against the real libraries.

mod support;

mod builds;
mod commands;
mod diff;
mod diff_gaps;
mod diff_routes;
mod extensions;
mod faults;
mod feed;
mod foreign;
mod gate;
mod gate_losses;
mod inputs;
mod native_shims;
mod optional_checks;
mod outputs;
mod parser_limits;
mod probe;
mod recipes;
mod report;
mod reproduce;
mod routes;
mod shim;
mod snapshots;
mod stored;
mod suites;
mod sweep;
mod twins;
mod user_processors;
mod w3c;
mod web;
