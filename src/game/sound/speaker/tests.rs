//! Devices that come and go, on a made-up clock.

use super::*;

#[derive(Default)]
struct FakeOutput {
    is_plugged_in: bool,
    is_open: bool,
    /// As with kira, a device that was pulled out stays silent until it is opened again.
    is_lost: bool,
    searches: u32,
    effects_heard: u32,
    music: Option<f32>,
}

impl Output for FakeOutput {
    fn open(&mut self) -> bool {
        self.searches += 1;
        self.is_open = self.is_plugged_in;
        self.is_lost = false;
        self.is_open
    }

    fn close(&mut self) {
        self.is_open = false;
        self.music = None;
    }

    fn is_running(&mut self) -> bool {
        self.is_open && !self.is_lost
    }

    fn play(&mut self, _: Sound, _: f64, _: f32) -> Duration {
        self.effects_heard += u32::from(self.is_running());
        Duration::from_secs(1)
    }

    fn set_music(&mut self, decibels: Option<f32>) {
        self.music = decibels.filter(|_| self.is_running());
    }
}

const CLICK: SpeakerCommand =
    SpeakerCommand::Effect { sound: Sound::Click, speed: 1.0, decibels: 0.0 };
const MUSIC: SpeakerCommand = SpeakerCommand::Music { decibels: Some(-6.0) };

struct Machine {
    speaker: Speaker,
    output: FakeOutput,
    now: Instant,
}

impl Machine {
    fn new(is_plugged_in: bool) -> Self {
        let output = FakeOutput { is_plugged_in, ..Default::default() };
        let now = Instant::now();
        Self { speaker: Speaker::new(now), output, now }
    }

    fn output(&mut self) -> &mut FakeOutput {
        &mut self.output
    }

    /// Sends `command`, and then lets `seconds` pass.
    fn send(&mut self, command: SpeakerCommand, seconds: u64) {
        self.speaker.step(&mut self.output, Some(command), self.now);
        self.pass(seconds);
    }

    fn pass(&mut self, seconds: u64) {
        self.now += Duration::from_secs(seconds);
        while let Some(due) = self.speaker.next_step().filter(|&due| due <= self.now) {
            self.speaker.step(&mut self.output, None, due);
        }
    }
}

#[test]
fn the_device_is_open_only_while_there_is_something_to_play() {
    let mut machine = Machine::new(true);
    machine.send(SpeakerCommand::Music { decibels: None }, 1);
    assert_eq!(machine.output().searches, 0);
    machine.send(CLICK, 2);
    assert!(machine.output().is_open);
    machine.pass(1);
    assert!(!machine.output().is_open && machine.speaker.next_step().is_none());
    machine.send(MUSIC, 3600);
    assert_eq!((machine.output().music, machine.output().searches), (Some(-6.0), 2));
}

#[test]
fn a_missing_device_is_seldom_searched_for() {
    let mut clicking = Machine::new(false);
    let mut resting = Machine::new(false);
    for _ in 0..60 {
        clicking.send(CLICK, 1);
    }
    clicking.pass(3600);
    resting.send(MUSIC, 3600);
    assert_eq!([clicking.output().searches, resting.output().searches], [12, 10]);
}

#[test]
fn a_device_that_is_plugged_in_plays_the_next_effect_and_the_music() {
    let mut machine = Machine::new(false);
    machine.send(MUSIC, 3600);
    machine.output().is_plugged_in = true;
    machine.send(CLICK, 0);
    assert_eq!((machine.output().effects_heard, machine.output().music), (1, Some(-6.0)));
}

#[test]
fn music_comes_back_by_itself_after_a_change_of_device() {
    let mut machine = Machine::new(true);
    machine.send(MUSIC, 10);
    machine.output().is_lost = true;
    machine.pass(2);
    assert_eq!(machine.output().music, None);
    machine.pass(5);
    assert_eq!(machine.output().music, Some(-6.0));
}
