//! `beforehand check`.

mod reading;
