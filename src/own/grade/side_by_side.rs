//! Work on several threads, with its results in the order of its inputs.

use std::collections::BTreeMap;
use std::io;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

/// That of a main thread on Linux, so that a script which `solve` can run can be graded too.
const STACK_BYTES: usize = 8 << 20;

/// Gives `take` each input's index and result. After an error no more work is begun.
pub fn side_by_side<Input: Sync, Output: Send>(
    inputs: &[Input],
    jobs: usize,
    work: impl Fn(&Input) -> Output + Sync,
    take: impl FnMut(usize, Output) -> io::Result<()>,
) -> io::Result<()> {
    let next: AtomicUsize = AtomicUsize::new(0);
    let work_through = |results: Sender<(usize, Output)>| {
        loop {
            let index: usize = next.fetch_add(1, Relaxed);
            let Some(input) = inputs.get(index) else {
                return;
            };
            if results.send((index, work(input))).is_err() {
                return;
            }
        }
    };
    let work_through = &work_through;
    thread::scope(|scope| {
        let (sender, receiver) = mpsc::channel();
        for _ in 0..jobs.min(inputs.len()) {
            let results: Sender<(usize, Output)> = sender.clone();
            thread::Builder::new()
                .stack_size(STACK_BYTES)
                .spawn_scoped(scope, move || work_through(results))?;
        }
        drop(sender);
        take_in_order(receiver, take)
    })
}

fn take_in_order<Output>(
    results: Receiver<(usize, Output)>,
    mut take: impl FnMut(usize, Output) -> io::Result<()>,
) -> io::Result<()> {
    let mut early: BTreeMap<usize, Output> = BTreeMap::new();
    let mut due: usize = 0;
    for (index, result) in results {
        early.insert(index, result);
        while let Some(result) = early.remove(&due) {
            take(due, result)?;
            due += 1;
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::sync::Barrier;

    use super::*;

    #[test]
    fn results_keep_their_order_though_the_first_ends_late() {
        // The first input is held until the other thread has begun the last.
        let meeting = Barrier::new(2);
        let work = |&input: &usize| {
            if input == 0 || input == 3 {
                meeting.wait();
            }
            input * 10
        };
        let mut taken = Vec::new();
        let take = |index, result| {
            taken.push((index, result));
            Ok(())
        };
        side_by_side(&[0, 1, 2, 3], 2, work, take).unwrap();
        assert_eq!(taken, [(0, 0), (1, 10), (2, 20), (3, 30)]);
    }
}
