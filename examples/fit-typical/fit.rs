//! Maximum likelihood, by Adam with weight decay.

use crate::logs::Choice;
use crate::rules::swap::typical::features::FEATURES;
use crate::rules::swap::typical::network::{HIDDEN, Network};
use crate::rules::{Rng, Seed};

const PASSES: usize = 10;
const BATCH: usize = 64;
/// The learning rate of the first step. It falls evenly to 0.
const RATE: f32 = 0.01;
const DECAY: f32 = 0.03;

/// The same choices give the same network on every machine.
pub fn fit(choices: &[Choice]) -> Network {
    let mut rng = Rng::new(Seed(1));
    let mut network = filled(|| (rng.below(2001) as f32 - 1000.0) / 5000.0);
    let mut mean = filled(|| 0.0);
    let mut square = filled(|| 0.0);
    let mut order: Vec<_> = choices.iter().collect();
    let steps = PASSES * order.len().div_ceil(BATCH);
    let mut step = 0;
    for _ in 0..PASSES {
        rng.shuffle(&mut order);
        for batch in order.chunks(BATCH) {
            let mut gradient = filled(|| 0.0);
            for choice in batch {
                add_gradient(&network, choice, &mut gradient);
            }
            let rate = RATE * (1.0 - step as f32 / steps as f32);
            step += 1;
            let moments = weights(&mut mean).zip(weights(&mut square));
            for ((weight, slope), (mean, square)) in
                weights(&mut network).zip(weights(&mut gradient)).zip(moments)
            {
                *mean += 0.1 * (*slope - *mean);
                *square += 0.01 * (*slope * *slope - *square);
                *weight += rate * (*mean / (square.sqrt() + 1e-6) - DECAY * *weight);
            }
        }
    }
    for weight in weights(&mut network) {
        *weight = (*weight * 1000.0).round() / 1000.0;
    }
    network
}

/// Adds the slope of the log of the chance that `network` gives the move that was made.
fn add_gradient(network: &Network, choice: &Choice, gradient: &mut Network) {
    let moves = &choice.open.features;
    let hidden: Vec<_> = moves.iter().map(|features| network.hidden(features)).collect();
    let chances = Network::softmax(hidden.iter().map(|units| network.score(units)).collect());
    for (index, (features, units)) in moves.iter().zip(&hidden).enumerate() {
        let error = f32::from(index == choice.made) - chances[index] as f32;
        let slopes: [f32; HIDDEN] =
            std::array::from_fn(
                |unit| {
                    if units[unit] > 0.0 { error * network.output[unit] } else { 0.0 }
                },
            );
        add(&mut gradient.output, error, units);
        add(&mut gradient.bias, 1.0, &slopes);
        for (row, &feature) in gradient.input.iter_mut().zip(features) {
            add(row, feature, &slopes);
        }
    }
}

fn add(sums: &mut [f32; HIDDEN], factor: f32, values: &[f32; HIDDEN]) {
    for (sum, value) in sums.iter_mut().zip(values) {
        *sum += factor * value;
    }
}

fn filled(mut weight: impl FnMut() -> f32) -> Network {
    let mut row = || std::array::from_fn(|_| weight());
    Network { input: (0..FEATURES).map(|_| row()).collect(), bias: row(), output: row() }
}

fn weights(network: &mut Network) -> impl Iterator<Item = &mut f32> {
    network.input.iter_mut().chain([&mut network.bias, &mut network.output]).flatten()
}
