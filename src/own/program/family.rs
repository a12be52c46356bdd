//! The processes that descend from a program, even those that have left its process group.

use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessesToUpdate, System};

/// Each member has the time of its start beside its id, because ids are used again.
#[derive(Debug, Default)]
pub struct Family {
    members: Vec<(Pid, u64)>,
}

impl Family {
    /// The memory that the family holds. `head` is the program itself, unless that has ended.
    pub fn bytes(&mut self, head: Option<u32>) -> u64 {
        let mut bytes: u64 = 0;
        self.visit(head, |process| bytes += process.memory());
        bytes
    }

    pub fn end(&mut self, head: Option<u32>) {
        self.visit(head, |process| {
            process.kill();
        });
        self.members.clear();
    }

    /// Members are remembered, since an orphan no longer shows where it came from.
    fn visit(&mut self, head: Option<u32>, mut each: impl FnMut(&Process)) {
        if head.is_none() && self.members.is_empty() {
            return;
        }
        let mut system: System = System::new();
        let wanted: ProcessRefreshKind = ProcessRefreshKind::nothing().without_tasks();
        system.refresh_processes_specifics(ProcessesToUpdate::All, true, wanted.with_memory());
        let name = |process: &Process| (process.pid(), process.start_time());
        let is_known = |process: &&Process| {
            Some(process.pid().as_u32()) == head || self.members.contains(&name(process))
        };
        let (mut found, mut others): (Vec<&Process>, Vec<&Process>) =
            system.processes().values().partition(is_known);
        self.members.clear();
        while let Some(member) = found.pop() {
            found.extend(others.extract_if(.., |other| {
                other.parent() == Some(member.pid()) && other.start_time() >= member.start_time()
            }));
            self.members.push(name(member));
            each(member);
        }
    }
}
