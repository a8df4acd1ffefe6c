pub fn of_diff() {}
