//! Driving the trainer's controller for typed commands.

use std::collections::VecDeque;

use anyhow::Result;
use saolei_app::controller::{Controller, Effect};
use saolei_app::jobs::{JobId, Request};
use saolei_app::train::{Activity, Device, Intent, TrainerController, TrainerView};

use crate::context::{Context, now};
use crate::store::Journal;
use crate::training;

pub struct Driver<'a> {
    pub controller: TrainerController,
    /// Jobs that nothing waits for yet.
    jobs: VecDeque<(JobId, Request)>,
    journal: &'a Journal,
}

impl<'a> Driver<'a> {
    pub fn new(
        activity: Activity,
        device: Device,
        journal: &'a Journal,
        context: &Context,
    ) -> Result<Self> {
        let sitting = training::sitting_for(activity, device, context)?;
        let (controller, effects) = TrainerController::new(activity, sitting, now());
        let mut driver = Self { controller, jobs: VecDeque::new(), journal };
        driver.perform(effects);
        driver.run_while(|view| view.is_waiting);
        Ok(driver)
    }

    pub fn view(&self) -> TrainerView<'_> {
        self.controller.view(now())
    }

    pub fn send(&mut self, intent: Intent) {
        let effects = self.controller.handle(intent, now());
        self.perform(effects);
        self.run_while(|view| view.is_waiting);
    }

    /// Makes the next puzzle. It is called once the player has this one to think about.
    pub fn work_ahead(&mut self) {
        self.run_while(|_| true);
    }

    fn run_while(&mut self, is_needed: impl Fn(&TrainerView) -> bool) {
        while is_needed(&self.view())
            && let Some((id, request)) = self.jobs.pop_front()
        {
            if let Some(reply) = request.run(&|| false) {
                let effects = self.controller.job_done(id, reply, now());
                self.perform(effects);
            }
        }
    }

    fn perform(&mut self, effects: Vec<Effect>) {
        for effect in effects {
            match effect {
                Effect::Run(id, request) => self.jobs.push_back((id, request)),
                Effect::Cancel(id) => self.jobs.retain(|job| job.0 != id),
                Effect::Save(change) => self.journal.save(change),
                Effect::CheckSeen(..) => {}
            }
        }
    }
}
