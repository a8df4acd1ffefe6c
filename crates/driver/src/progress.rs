use std::sync::{Mutex, PoisonError};

use crate::Driver;

/// How far a run is. The steps are of no fixed size.
#[derive(Clone, Copy, Debug)]
pub struct Progress<'a> {
    pub processor: &'a str,
    pub done: usize,
    pub total: usize,
}

/// Adds up the steps of one run, from any thread.
pub(crate) struct Tally<'a> {
    driver: &'a Driver,
    done: Mutex<usize>,
    total: usize,
}

impl<'a> Tally<'a> {
    pub fn new(driver: &'a Driver, total: usize) -> Self {
        Self { driver, done: Mutex::new(0), total }
    }

    pub fn add(&self, processor: &str, steps: usize) {
        // The lock also keeps the reports in order.
        let mut done = self.done.lock().unwrap_or_else(PoisonError::into_inner);
        *done += steps;
        (self.driver.progress)(Progress { processor, done: *done, total: self.total });
    }
}

/// A run may leave out documents that were counted.
impl Drop for Tally<'_> {
    fn drop(&mut self) {
        let done = *self.done.get_mut().unwrap_or_else(PoisonError::into_inner);
        if (1..self.total).contains(&done) {
            self.add("", self.total - done);
        }
    }
}
