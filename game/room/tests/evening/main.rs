//! Rooms and the lobby on virtual time.

mod bad_input;
mod cloud;
mod compatibility;
mod dropping_out;
mod finished;
mod fuzzing;
mod gathering;
mod holding;
mod hosting;
mod lobby;
mod matches;
mod modes;
mod nuisances;
mod operator;
mod party;
mod persons;
mod players;
mod random;
mod regions;
mod restoring;
mod series;
mod sim;
mod stand_ins;
mod writing;
