//! The programs that are running, and how each is ended with its children.

use std::process::ExitStatus;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::errors::ProgramError;
use super::family::Family;
use crate::search::Stop;

pub static RUNNING: Register = Register::new();

/// Ends every program that is still running, with its children, and lets no other start. For
/// when Searchlight itself ends.
pub fn end_all() {
    RUNNING.close();
}

/// `None` once it is closed.
pub struct Register(Mutex<Option<Vec<Weak<Running>>>>);

impl Register {
    const fn new() -> Self {
        Self(Mutex::new(Some(Vec::new())))
    }

    /// The lock is held throughout, so that no program starts unseen by [`end_all`].
    pub fn start(&self, mut command: CommandWrap) -> Result<Arc<Running>, ProgramError> {
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        {
            const CREATE_NO_WINDOW: u32 = 0x0800_0000;
            command.wrap(process_wrap::std::CreationFlags(CREATE_NO_WINDOW));
            command.wrap(process_wrap::std::JobObject);
        }
        let mut register = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let list: &mut Vec<Weak<Running>> = register.as_mut().ok_or(Stop::Cancelled)?;
        let running: Arc<Running> = Arc::new(Running(Mutex::new(Group {
            child: command.spawn()?,
            family: Family::default(),
            is_ended: false,
        })));
        list.retain(|other| other.strong_count() > 0);
        list.push(Arc::downgrade(&running));
        Ok(running)
    }

    pub fn is_closed(&self) -> bool {
        let register = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        register.is_none()
    }

    fn close(&self) {
        let mut register = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        for running in register.take().iter().flatten().filter_map(Weak::upgrade) {
            running.end();
        }
    }
}

/// A program that has been started.
pub struct Running(Mutex<Group>);

struct Group {
    child: Box<dyn ChildWrapper>,
    family: Family,
    is_ended: bool,
}

impl Group {
    /// Of the program itself: the wrapper's own answer would wait for its children too.
    fn status(&mut self) -> Option<ExitStatus> {
        self.child.inner_mut().try_wait().ok().flatten()
    }

    fn living_id(&mut self) -> Option<u32> {
        self.status().is_none().then(|| self.child.id())
    }
}

impl Running {
    fn group(&self) -> MutexGuard<'_, Group> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// How the program ended, if it has.
    pub fn status(&self) -> Option<ExitStatus> {
        self.group().status()
    }

    /// The memory of the program and its children. It takes some milliseconds to find.
    pub fn bytes(&self) -> u64 {
        let mut group: MutexGuard<Group> = self.group();
        let id: Option<u32> = group.living_id();
        group.family.bytes(id)
    }

    pub fn end(&self) {
        let mut group: MutexGuard<Group> = self.group();
        if std::mem::replace(&mut group.is_ended, true) {
            return;
        }
        let id: Option<u32> = group.living_id();
        group.family.end(id);
        // This fails if the group is empty already.
        let is_killed: bool = group.child.start_kill().is_ok();
        if is_killed || id.is_some() && group.child.inner_mut().start_kill().is_ok() {
            let _ = group.child.wait();
        }
    }
}

#[cfg(unix)]
#[test]
fn closing_ends_what_runs_and_lets_nothing_start() {
    let sleeper = || {
        CommandWrap::with_new("sleep", |command| {
            command.arg("600");
        })
    };
    let register = Register::new();
    let running = register.start(sleeper()).unwrap();
    assert!(running.status().is_none());
    register.close();
    assert!(running.status().is_some_and(|status| !status.success()));
    assert!(matches!(
        register.start(sleeper()),
        Err(ProgramError::Stopped(Stop::Cancelled))
    ));
}
