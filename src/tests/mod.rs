//! The app with no window: its state, a library in memory, and scripted dice.

mod announcements;
mod badges;
mod coach;
mod dice;
mod downloads;
mod features;
mod layers;
mod navigation;
mod runner;
mod seats;
mod storage;
mod undo;
