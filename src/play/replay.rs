//! A clock that runs through the steps of a finished search.

/// At its usual pace a replay takes this long at most, and a short search this long a step.
const MOST_SECONDS: f64 = 3.0;
const SECONDS_A_STEP: f64 = 0.18;

/// Steps a second; `None` fits the whole search into a few seconds.
pub type Pace = Option<u32>;
/// From the slowest to the fastest.
pub const PACES: [Pace; 6] = [Some(1), Some(3), Some(10), Some(30), Some(300), None];

/// How far the showing of a search has got, and how fast it goes.
#[derive(Clone, Debug, Default)]
pub struct Replay {
    pub steps: u64,
    at: f64,
    pub is_running: bool,
    pub pace: Pace,
}

impl Replay {
    pub fn start(&mut self, steps: u64) {
        *self = Self {
            steps,
            at: 0.0,
            is_running: steps > 0,
            pace: self.pace,
        };
    }

    pub fn step(&self) -> u64 {
        self.at as u64
    }

    pub fn is_finished(&self) -> bool {
        self.step() >= self.steps
    }

    /// Goes to a step, and waits there.
    pub fn seek(&mut self, step: u64) {
        self.at = step.min(self.steps) as f64;
        self.is_running = false;
    }

    pub fn change_pace(&mut self, notches: isize) {
        let index: usize = PACES
            .iter()
            .position(|&pace| pace == self.pace)
            .unwrap_or(0);
        self.pace = PACES[index.saturating_add_signed(notches).min(PACES.len() - 1)];
    }

    pub fn advance(&mut self, seconds: f32) {
        if self.is_running {
            let fitted: f64 = (self.steps as f64 / MOST_SECONDS).max(1.0 / SECONDS_A_STEP);
            self.at = (self.at + f64::from(seconds) * self.pace.map_or(fitted, f64::from))
                .min(self.steps as f64);
            self.is_running = !self.is_finished();
        }
    }
}
