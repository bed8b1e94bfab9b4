//! Short tunes.

use std::cell::OnceCell;

use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioScheduledSourceNode};

/// How many seconds each note lasts.
const NOTE: f64 = 0.09;

thread_local! {
    static AUDIO: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
}

/// Plays notes of so many `hertz`, one after another, if the browser can.
pub fn play(hertz: &[u16]) {
    let Some(audio) = AUDIO.with(|it| it.get_or_init(|| AudioContext::new().ok()).clone()) else {
        return;
    };
    for (index, &hertz) in hertz.iter().enumerate() {
        let _ = note(&audio, hertz, audio.current_time() + index as f64 * NOTE);
    }
}

fn note(audio: &AudioContext, hertz: u16, start: f64) -> Result<(), JsValue> {
    let (tone, volume) = (audio.create_oscillator()?, audio.create_gain()?);
    tone.frequency().set_value(hertz.into());
    // Fading out keeps the note from ending in a click.
    volume.gain().set_value_at_time(0.2, start)?.linear_ramp_to_value_at_time(0.0, start + NOTE)?;
    tone.connect_with_audio_node(&volume)?.connect_with_audio_node(&audio.destination())?;
    AudioScheduledSourceNode::start_with_when(&tone, start)?;
    AudioScheduledSourceNode::stop_with_when(&tone, start + NOTE)
}
